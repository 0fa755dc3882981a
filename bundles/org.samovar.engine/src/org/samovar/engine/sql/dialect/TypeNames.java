package org.samovar.engine.sql.dialect;

import org.samovar.core.value.Field;

/**
 * A dialect's words for the types of new columns.
 *
 * @param anyDecimal for a BigNumber without a length
 * @param longestVarchar text that is longer, or has no length, is of the type {@code anyText}
 */
public record TypeNames(
        String bool,
        String bigint,
        String floating,
        String anyDecimal,
        String varchar,
        int longestVarchar,
        String anyText,
        String date,
        String timestamp,
        String binary) {
    static final TypeNames STANDARD = new TypeNames(
            "BOOLEAN",
            "BIGINT",
            "DOUBLE PRECISION",
            "DECIMAL(38, 10)",
            "VARCHAR",
            4000,
            "CLOB",
            "TIMESTAMP",
            "TIMESTAMP",
            "BLOB");

    String of(Field field) {
        int length = field.length();
        String decimal = "DECIMAL(" + length + (field.precision() > 0 ? ", " + field.precision() : "") + ")";
        boolean sized = length > 0 && field.precision() >= 0 && field.precision() <= length;
        return switch (field.type()) {
            case BOOLEAN -> bool;
            case INTEGER -> length > 0 && length <= 9 ? "INT" : bigint;
            case NUMBER -> sized && length > 15 ? decimal : floating;
            case BIG_NUMBER -> sized ? decimal : anyDecimal;
            case DATE -> date;
            case TIMESTAMP -> timestamp;
            case BINARY, SERIALIZABLE -> binary;
            default -> length > 0 && length <= longestVarchar ? varchar + "(" + length + ")" : anyText;
        };
    }
}
