package org.samovar.database.sets;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Schema;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** One condition by which a step finds a row's partners in a table. The table's column is on the left. */
public record KeyCondition(
        @Xml("field") @Refers(Refers.To.COLUMN) String column,
        @Xml("condition") Operator comparator,
        @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field,

        @Xml("name2") @Refers(Refers.To.INPUT_FIELD) @Label("Second field")
        String secondField) {
    /** The comparisons, as SQL writes them. */
    public enum Operator {
        EQUAL("="),
        EQUAL_OR_BOTH_NULL("= ~NULL"),
        UNEQUAL("<>"),
        LESS("<"),
        AT_MOST("<="),
        GREATER(">"),
        AT_LEAST(">="),
        LIKE("LIKE"),
        BETWEEN("BETWEEN"),
        IS_NULL("IS NULL"),
        IS_NOT_NULL("IS NOT NULL");

        private final String text;

        Operator(String text) {
            this.text = text;
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** Throws if the input lacks a field. */
    public Term term(Schema input) {
        return switch (comparator) {
            case EQUAL, EQUAL_OR_BOTH_NULL -> Term.equal(column, input.indexOf(field), comparator != Operator.EQUAL);
            case IS_NULL, IS_NOT_NULL -> Term.other(column, "# " + comparator);
            case BETWEEN -> Term.other(column, "# BETWEEN ? AND ?", input.indexOf(field), input.indexOf(secondField));
            default -> Term.other(column, "# " + comparator + " ?", input.indexOf(field));
        };
    }

    public static List<Term> terms(List<KeyCondition> keys, Schema input) {
        if (keys.isEmpty()) {
            throw new SamovarException("No key is listed, so no row could be found in the table.");
        }
        return keys.stream().map(key -> key.term(input)).toList();
    }
}
