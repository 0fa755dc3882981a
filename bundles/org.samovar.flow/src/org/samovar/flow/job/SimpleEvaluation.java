package org.samovar.flow.job;

import java.io.IOException;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Date;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Booleans;
import org.samovar.core.convert.DateMasks;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.ValueTest;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Simple evaluation",
        category = Entry.Category.CONDITIONS,
        summary = "Tests a variable, or a field of the first result row.")
public record SimpleEvaluation(
        @Xml("valuetype") @Lenient @Label("Evaluate") Subject subject,

        @Xml("fieldname") @Expand @AppliesIf("subject=FIELD") @Help("A field of the first result row.")
        String field,

        @Xml("variablename") @AppliesIf("subject=VARIABLE") @Help("Such as ${NAME}.")
        String variable,

        @Xml("successwhenvarset") @Label("Only ask whether the variable is set") @AppliesIf("subject=VARIABLE")
        boolean onlyWhetherSet,

        @Xml("fieldtype") @Lenient Type type,
        @Expand @Label("Date mask") @AppliesIf("type=DATE") String mask,

        @Xml("successcondition") @Lenient @Label("Condition for text") @AppliesIf("type=TEXT")
        TextRelation textRelation,

        @Xml("successbooleancondition")
        @Spelling({"true", "false"})
        @Default("true")
        @Label("Wanted boolean")
        @AppliesIf("type=BOOLEAN")
        boolean wanted,

        @Xml(".") @AppliesIf("!type=BOOLEAN") @Label("Comparison")
        ValueTest test)
        implements EntryLogic {
    /** Where the value comes from. */
    public enum Subject {
        @Spelling("field")
        FIELD,
        @Spelling("variable")
        VARIABLE
    }

    /** How the value is read. */
    public enum Type {
        @Spelling("string")
        TEXT,
        @Spelling("number")
        NUMBER,
        @Spelling("datetime")
        DATE,
        @Spelling("boolean")
        BOOLEAN
    }

    /** The conditions on text. */
    public enum TextRelation {
        @Spelling("equal")
        EQUAL,
        @Spelling("different")
        DIFFERENT,
        @Spelling("contains")
        CONTAINS,
        @Spelling("notcontains")
        DOES_NOT_CONTAIN,
        @Spelling("startswith")
        STARTS_WITH,
        @Spelling("notstatwith")
        DOES_NOT_START_WITH,
        @Spelling("endswith")
        ENDS_WITH,
        @Spelling("notendwith")
        DOES_NOT_END_WITH,
        @Spelling("regexp")
        REGULAR_EXPRESSION,
        @Spelling("inlist")
        IN_LIST,
        @Spelling("notinlist")
        NOT_IN_LIST
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        if (subject == Subject.FIELD) {
            if (previous.rows().isEmpty()) {
                throw new SamovarException("There is no result row to take '" + field + "' from.");
            }
            Row first = previous.rows().get(0);
            return previous.with(holds(first.text(first.schema().indexOf(field), run.conversions())), 0);
        }
        if (variable.isEmpty()) {
            throw new SamovarException("No variable is named.");
        }
        boolean hasMarks = variable.contains("${") || variable.contains("%%");
        boolean isSet = run.variables().get(variable.replaceAll("^(\\$\\{|%%)|(}|%%)$", "")) != null;
        if (onlyWhetherSet) {
            return previous.with(isSet, 0);
        }
        String typed = hasMarks ? variable : "${" + variable + "}";
        String value = run.variables().expand(typed);
        boolean unsetIsEmpty = type == Type.TEXT && textRelation == TextRelation.EQUAL && !isSet && value.equals(typed);
        return previous.with(holds(value) || unsetIsEmpty && test.value().isEmpty(), 0);
    }

    private boolean holds(String value) throws IOException {
        return switch (type) {
            case TEXT -> textHolds(value, test.value());
            case NUMBER -> test.holds(ValueTest.number(value), ValueTest::number);
            case DATE -> test.holds(date(value), this::date);
            case BOOLEAN -> Booleans.isTrue(value) == wanted;
        };
    }

    private boolean textHolds(String value, String other) throws IOException {
        return switch (textRelation) {
            case EQUAL -> value.equals(other);
            case DIFFERENT -> !value.equals(other);
            case CONTAINS -> value.contains(other);
            case DOES_NOT_CONTAIN -> !value.contains(other);
            case STARTS_WITH -> value.startsWith(other);
            case DOES_NOT_START_WITH -> !value.startsWith(other);
            case ENDS_WITH -> value.endsWith(other);
            case DOES_NOT_END_WITH -> !value.endsWith(other);
            case REGULAR_EXPRESSION ->
                other.isEmpty() ? value.isEmpty() : Wildcard.of(other).test(value);
            case IN_LIST -> test.isListed(value, item -> item);
            case NOT_IN_LIST -> !test.isListed(value, item -> item);
        };
    }

    private Date date(String text) {
        try {
            return (mask.isEmpty() ? DateMasks.shortFormat() : new SimpleDateFormat(mask)).parse(text);
        } catch (ParseException | IllegalArgumentException e) {
            throw new SamovarException("'" + text + "' is not a date with the mask '" + mask + "'.", e);
        }
    }
}
