package org.samovar.engine.entry;

import java.math.BigDecimal;
import java.util.function.Function;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

/** A comparison with a value, a range that includes both ends, or a list parted by commas. */
public record ValueTest(
        @Xml("successnumbercondition") @Lenient @Label("Condition for a number or date")
        Relation relation,

        @Xml("comparevalue")
        @Expand
        @AppliesIf("!relation=BETWEEN")
        @Help("For a list, its items with commas between them.")
        String value,

        @Xml("minvalue") @Expand @AppliesIf("relation=BETWEEN")
        String lowest,

        @Xml("maxvalue") @Expand @AppliesIf("relation=BETWEEN")
        String highest) {
    /** The parser reads each of the settings' texts that is needed. */
    public <T extends Comparable<T>> boolean holds(T actual, Function<String, T> parser) {
        return switch (relation) {
            case EQUAL -> actual.compareTo(parser.apply(value)) == 0;
            case DIFFERENT -> actual.compareTo(parser.apply(value)) != 0;
            case SMALLER -> actual.compareTo(parser.apply(value)) < 0;
            case AT_MOST -> actual.compareTo(parser.apply(value)) <= 0;
            case GREATER -> actual.compareTo(parser.apply(value)) > 0;
            case AT_LEAST -> actual.compareTo(parser.apply(value)) >= 0;
            case BETWEEN -> isBetween(actual, parser.apply(lowest), parser.apply(highest));
            case IN_LIST -> isListed(actual, parser);
            case NOT_IN_LIST -> !isListed(actual, parser);
        };
    }

    public <T extends Comparable<T>> boolean isListed(T actual, Function<String, T> parser) {
        return Stream.of(value.split(",")).anyMatch(item -> actual.compareTo(parser.apply(item.trim())) == 0);
    }

    public static BigDecimal number(String text) {
        try {
            return new BigDecimal(text.trim());
        } catch (NumberFormatException e) {
            throw new SamovarException("'" + text + "' is not a number such as 12 or -1.5.", e);
        }
    }

    private <T extends Comparable<T>> boolean isBetween(T actual, T low, T high) {
        if (low.compareTo(high) >= 0) {
            throw new SamovarException(
                    "The range's minimum, " + lowest + ", is not below its maximum, " + highest + ".");
        }
        return actual.compareTo(low) >= 0 && actual.compareTo(high) <= 0;
    }
}
