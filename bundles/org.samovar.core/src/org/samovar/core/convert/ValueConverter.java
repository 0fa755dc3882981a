package org.samovar.core.convert;

import java.net.InetAddress;
import java.util.Date;
import java.util.HexFormat;
import java.util.function.Supplier;
import org.samovar.core.SamovarException;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowErrors;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** Runs a shortcut over a column, and gives the values that it left to the rule. Empty text gives null. */
final class ValueConverter implements Converter {
    private static final int LONGEST_QUOTE = 200;

    private final Field from;
    private final ValueType to;
    private final Shortcut shortcut;
    private final Supplier<ValueRule> rules;

    /**
     * @param shortcut null if there is none
     * @param rules asked once for each column that needs a rule, so that no formatter is loaded before then
     */
    ValueConverter(Field from, ValueType to, Shortcut shortcut, Supplier<ValueRule> rules) {
        this.from = from;
        this.to = to;
        this.shortcut = shortcut;
        this.rules = rules;
    }

    @Override
    public Column convert(Column values, RowErrors errors) {
        Column quick = shortcut == null ? Column.constant(to, null, values.size()) : shortcut.apply(values);
        if (quick.nulls() == null || quick.nulls() == values.nulls()) {
            return quick;
        }
        int first = 0;
        while (first < values.size() && !isLeft(values, quick, first)) {
            first++;
        }
        return first == values.size() ? quick : complete(values, quick, ruleAt(first), errors);
    }

    private static boolean isLeft(Column values, Column quick, int row) {
        return quick.isNull(row) && (values instanceof BytesColumn text ? text.length(row) > 0 : !values.isNull(row));
    }

    /** A bad mask or encoding is no fault of a row, so it passes the error hop by. As in Kettle, nulls never meet it. */
    private ValueRule ruleAt(int row) {
        try {
            return rules.get();
        } catch (SamovarException e) {
            throw new RowException(row, from.name(), e.getMessage());
        }
    }

    private Column complete(Column values, Column quick, ValueRule rule, RowErrors errors) {
        ColumnBuilder result = ColumnBuilder.of(to, values.size());
        for (int row = 0; row < values.size(); row++) {
            if (!isLeft(values, quick, row)) {
                result.addFrom(quick, row);
                continue;
            }
            Object value = values.value(row, from.type());
            try {
                result.addValue(rule.apply(value));
            } catch (ValueRule.BadValue e) {
                errors.add(row, from.name(), "Cannot convert " + quote(value) + " to " + to + ": " + e.getMessage());
                result.addNull();
            }
        }
        return result.build();
    }

    private String quote(Object value) {
        String text = describe(value);
        if (text.length() > LONGEST_QUOTE) {
            text = text.substring(0, LONGEST_QUOTE) + "...";
        }
        return value instanceof String ? "'" + text + "'" : "the " + from.type() + " " + text;
    }

    private static String describe(Object value) {
        if (value instanceof byte[] bytes) {
            return "0x" + HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, LONGEST_QUOTE));
        }
        if (value instanceof Date date) {
            return date.toInstant().toString();
        }
        return value instanceof InetAddress address ? address.getHostAddress() : value.toString();
    }
}
