package org.samovar.core.convert;

import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Variables;

/** The masks of fields that have none of their own. */
final class DefaultMasks {
    private final String integer;
    private final String number;
    private final String bigNumber;
    private final String date;
    private final String timestamp;

    DefaultMasks(Variables variables) {
        integer = read(variables, "KETTLE_DEFAULT_INTEGER_FORMAT", "####0;-####0");
        number = read(variables, "KETTLE_DEFAULT_NUMBER_FORMAT", "####0.0#########;-####0.0#########");
        bigNumber = read(
                variables,
                "KETTLE_DEFAULT_BIGNUMBER_FORMAT",
                "######0.0###################;-######0.0###################");
        date = read(variables, "KETTLE_DEFAULT_DATE_FORMAT", "yyyy/MM/dd HH:mm:ss.SSS");
        timestamp = read(variables, "KETTLE_DEFAULT_TIMESTAMP_FORMAT", "yyyy/MM/dd HH:mm:ss.SSSSSSSSS");
    }

    private static String read(Variables variables, String name, String builtIn) {
        String mask = variables.get(name);
        return mask == null || mask.isEmpty() ? builtIn : mask;
    }

    /** Blank for a type that takes no mask. */
    String of(ValueType type) {
        return switch (type) {
            case INTEGER -> integer;
            case NUMBER -> number;
            case BIG_NUMBER -> bigNumber;
            case DATE -> date;
            case TIMESTAMP -> timestamp;
            default -> "";
        };
    }

    /** The mask by which text becomes a value of this type. Blank stands for the locale's way of writing numbers. */
    String forParsing(Field field, ValueType type) {
        String own = field.format().mask();
        return own.isEmpty() && type.isTemporal() ? of(type) : own;
    }

    String forPrinting(Field field) {
        if (!field.format().mask().isEmpty()) {
            return field.format().mask();
        }
        if (!field.type().isNumeric() || field.length() < 1) {
            return of(field.type());
        }
        String digits = digitsFor(field);
        return " " + digits + ";-" + digits;
    }

    private static String digitsFor(Field field) {
        int length = field.length();
        int precision = field.precision();
        if (field.type() == ValueType.INTEGER) {
            return "0".repeat(length);
        }
        if (precision < 0) {
            return "0".repeat(length) + ".00";
        }
        // Kettle finds no place for the point when the precision exceeds the length, and would drop all decimals.
        return "0".repeat(Math.max(0, length - precision)) + "." + "0".repeat(precision);
    }
}
