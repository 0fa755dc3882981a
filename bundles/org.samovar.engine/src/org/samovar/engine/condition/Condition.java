package org.samovar.engine.condition;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

/**
 * A test on rows, as Kettle's condition editor builds it: one comparison, or a list of conditions that combine from
 * left to right without precedence.
 *
 * @param operator how this condition joins those before it in its list
 * @param value the right side; where it is absent or null, {@code rightField} is
 */
public record Condition(
        boolean negated,
        Junction operator,
        @Xml("leftvalue") @Refers(Refers.To.INPUT_FIELD) String leftField,
        Relation function,
        @Xml("rightvalue") @Refers(Refers.To.INPUT_FIELD) String rightField,
        Optional<Literal> value,
        @Xml("conditions/condition") List<Condition> conditions) {

    public enum Junction {
        /** Between two conditions, the same as AND. */
        @Spelling("-")
        NONE,
        OR,
        AND,
        /** Kettle skips a condition that is joined like this. */
        NOT,
        @Spelling("OR NOT")
        OR_NOT,
        @Spelling("AND NOT")
        AND_NOT,
        XOR
    }

    public RowTest bind(Schema schema, Conversions conversions) {
        if (conditions.isEmpty() && leftField.isEmpty() && function != Relation.TRUE) {
            // A condition that was never filled in holds for no row, negated or not.
            return RowTest.constant(false);
        }
        RowTest test = conditions.isEmpty() ? bindRelation(schema, conversions) : bindList(schema, conversions);
        return negated ? test.negate() : test;
    }

    private RowTest bindList(Schema schema, Conversions conversions) {
        List<Combination.Part> parts = new ArrayList<>();
        for (Condition condition : conditions.subList(1, conditions.size())) {
            RowTest test = condition.bind(schema, conversions);
            switch (condition.operator) {
                case NONE, AND -> parts.add(Combination.and(test));
                case AND_NOT -> parts.add(Combination.and(test.negate()));
                case OR -> parts.add(Combination.or(test));
                case OR_NOT -> parts.add(Combination.or(test.negate()));
                case XOR -> parts.add(Combination.xor(test));
                case NOT -> {}
            }
        }
        return new Combination(conditions.get(0).bind(schema, conversions), parts);
    }

    private RowTest bindRelation(Schema schema, Conversions conversions) {
        if (function == Relation.TRUE) {
            return RowTest.constant(true);
        }
        Side left = Side.field(schema, leftField);
        return switch (function) {
            case IS_NULL -> batch -> left.nulls(batch, conversions);
            case IS_NOT_NULL -> ((RowTest) batch -> left.nulls(batch, conversions)).negate();
            case EQUAL, NOT_EQUAL, LESS, AT_MOST, GREATER, AT_LEAST ->
                new Comparison(function, left, rightSide(schema, conversions), conversions);
            default -> new TextMatch(function, left, rightSide(schema, conversions), conversions);
        };
    }

    private Side rightSide(Schema schema, Conversions conversions) {
        if (!rightField.isEmpty() && (value.isEmpty() || value.get().isAbsent())) {
            return Side.field(schema, rightField);
        }
        if (value.isEmpty()) {
            throw new SamovarException(
                    "The condition on '" + leftField + "' has neither a field nor a value on its right side.");
        }
        return value.get().side(leftField, conversions);
    }
}
