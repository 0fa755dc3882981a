package org.samovar.database.load;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.dialect.Dialect;

/** Writes values as they stand in an SQL script. */
final class SqlLiterals {
    private static final Pattern NUMBER = Pattern.compile(" *-?(\\d+\\.?\\d*|\\.\\d+)(E-?\\d+)? *");

    private SqlLiterals() {}

    /** Nulls stay null. The date format may be blank. */
    static Converter of(Field field, String dateFormat, Dialect dialect, Conversions conversions) {
        boolean ownDates = field.type() == ValueType.DATE
                && dateFormat.isEmpty()
                && dialect.dateLiteral("").isPresent();
        String mask = ownDates ? "yyyy/MM/dd HH:mm:ss" : dateFormat;
        Converter printer =
                conversions.printer(field.type().isTemporal() && !mask.isEmpty() ? field.withMask(mask) : field);
        return (values, _) -> {
            BytesColumn printed = (BytesColumn) (field.type() == ValueType.BINARY ? values : printer.convert(values));
            ColumnBuilder literals = ColumnBuilder.of(ValueType.STRING, values.size());
            for (int row = 0; row < values.size(); row++) {
                if (printed.isNull(row) || printed.length(row) == 0 && conversions.emptyIsNull()) {
                    literals.addNull();
                } else if (field.type() == ValueType.BINARY) {
                    literals.addValue("X'" + HexFormat.of().formatHex(printed.bytes(row)) + "'");
                } else if (field.type().isNumeric()) {
                    literals.addValue(number(printed.string(row), values.value(row, field.type()), dialect));
                } else {
                    literals.addValue(
                            ownDates
                                    ? dialect.dateLiteral(printed.string(row)).orElseThrow()
                                    : dialect.literal(printed.string(row)));
                }
            }
            return literals.build();
        };
    }

    /** A mask may print commas or signs that SQL would misread. */
    private static String number(String printed, Object value, Dialect dialect) {
        if (value instanceof Double number && !Double.isFinite(number)) {
            return dialect.literal(number.toString());
        }
        String own = value.toString();
        if (own.equals(printed) && !own.contains("E")) {
            return printed;
        }
        BigDecimal exact = new BigDecimal(own);
        boolean readable = NUMBER.matcher(printed).matches()
                && new BigDecimal(printed.strip()).subtract(exact).abs().compareTo(BigDecimal.ONE) < 0;
        return readable ? printed : exact.toPlainString();
    }
}
