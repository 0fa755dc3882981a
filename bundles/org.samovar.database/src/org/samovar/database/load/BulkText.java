package org.samovar.database.load;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.convert.CivilTime;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Variables;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;

/**
 * Rows as the tab-separated UTF-8 that both LOAD DATA and COPY read. It is made only where the server would store
 * exactly what an INSERT stores.
 */
final class BulkText {
    private static final long EARLIEST = CivilTime.epochDay(CivilTime.FIRST_YEAR + 1, 1, 1) * CivilTime.MILLIS_PER_DAY;
    private static final long LATEST = CivilTime.epochDay(CivilTime.LAST_YEAR, 12, 30) * CivilTime.MILLIS_PER_DAY;
    private static final MathContext DIGITS_OF_CAST = new MathContext(15, RoundingMode.HALF_EVEN);
    private static final String DAY = "yyyy-MM-dd";
    private static final String SECONDS = DAY + " HH:mm:ss.";

    private final List<UnaryOperator<Column>> printers = new ArrayList<>();
    private final Database database;
    private final Conversions plain;
    private byte[] buffer = new byte[0];

    private BulkText(Database database) {
        this.database = database;
        plain = Conversions.of(
                new Variables(Map.of()), Locale.US, database.conversions().timeZone());
    }

    /** Empty unless each field is of its column's own kind. */
    static Optional<BulkText> of(Table table, List<String> columns, Schema fields) {
        BulkText text = new BulkText(table.database());
        for (int i = 0; i < columns.size(); i++) {
            Field field = fields.field(i).parsed();
            table.find(columns.get(i))
                    .map(column -> text.printer(field, column))
                    .ifPresent(text.printers::add);
        }
        return !columns.isEmpty() && text.printers.size() == columns.size() ? Optional.of(text) : Optional.empty();
    }

    /** Empty if one of the values is better left to the driver. The stream holds until the next call. */
    Optional<InputStream> of(Batch rows) {
        BytesColumn[] columns = new BytesColumn[printers.size()];
        long room = 0;
        for (int i = 0; i < columns.length; i++) {
            columns[i] = (BytesColumn) printers.get(i).apply(rows.column(i));
            if (columns[i] == null) {
                return Optional.empty();
            }
            room += 2 * columns[i].totalLength() + 3L * rows.size();
        }
        if (room > Integer.MAX_VALUE / 2) {
            return Optional.empty();
        }
        buffer = buffer.length < room ? new byte[(int) room] : buffer;
        boolean emptyIsNull = database.conversions().emptyIsNull();
        int end = 0;
        for (int row = 0; row < rows.size(); row++) {
            for (BytesColumn column : columns) {
                end = append(column, row, emptyIsNull, end);
                buffer[end++] = '\t';
            }
            buffer[end - 1] = '\n';
        }
        return Optional.of(new ByteArrayInputStream(buffer, 0, end));
    }

    private int append(BytesColumn column, int row, boolean emptyIsNull, int from) {
        byte[] out = buffer;
        int at = from;
        if (column.isNull(row) || emptyIsNull && column.length(row) == 0) {
            out[at++] = '\\';
            out[at++] = 'N';
            return at;
        }
        byte[] data = column.data();
        for (int i = column.starts()[row], end = column.ends()[row]; i < end; i++) {
            byte b = data[i];
            if (b == '\\' || b == '\t' || b == '\n' || b == '\r') {
                out[at++] = '\\';
                b = (byte) (b == '\t' ? 't' : b == '\n' ? 'n' : b == '\r' ? 'r' : b);
            }
            out[at++] = b;
        }
        return at;
    }

    /** Null if there is none. A printer gives null for values that it is unsure of. */
    private UnaryOperator<Column> printer(Field field, TableColumn column) {
        if (field.type() == ValueType.BOOLEAN) {
            boolean asNumber = database.spec().isOn("SUPPORTS_BOOLEAN_DATA_TYPE");
            boolean fits = asNumber
                    ? column.typeName().matches(database.dialect().hasMySqlSyntax() ? "tinyint|bit" : "bool")
                    : column.takesAsItIs(ValueType.STRING);
            return fits
                    ? printing(Field.of("", asNumber ? ValueType.INTEGER : ValueType.BOOLEAN)
                            .withMask(asNumber ? "0" : ""))
                    : null;
        }
        if (!column.takesAsItIs(field.type())) {
            return null;
        }
        return switch (field.type()) {
            case INTEGER -> printing(Field.of("", ValueType.INTEGER).withMask("0"));
            case NUMBER -> values -> numbers((DoubleColumn) values, field, column);
            case BIG_NUMBER ->
                values -> each(values, row -> ((BigDecimal) ((ObjectColumn) values).get(row)).toPlainString());
            case DATE, TIMESTAMP -> moments(field, column);
            default -> UnaryOperator.identity();
        };
    }

    private UnaryOperator<Column> printing(Field field) {
        return plain.printer(field)::convert;
    }

    private UnaryOperator<Column> moments(Field field, TableColumn column) {
        boolean absolute = column.typeName().equals("timestamptz");
        boolean isDate = field.type() == ValueType.DATE;
        if (absolute && Parameters.isDayOnly(field)) {
            return null;
        }
        String mask = Parameters.isDayOnly(field) ? DAY : SECONDS + (isDate ? "SSS" : "SSSSSS");
        String zone = absolute ? "UTC" : isDate ? field.format().dates().zone() : "";
        Function<String, UnaryOperator<Column>> printerOf = each -> printing(Field.of("", field.type())
                .withFormat(Format.DEFAULT.withMask(each).withDates(new Format.Dates(false, "", zone))));
        UnaryOperator<Column> printer = printerOf.apply(mask);
        // A server reads a day faster without a time.
        UnaryOperator<Column> days = printerOf.apply(DAY);
        boolean intoDays = isDate && !absolute;
        CivilTime time = plain.timeIn(zone);
        return values -> {
            for (int row = 0; row < values.size(); row++) {
                if (!values.isNull(row) && !isOrdinary(values, row)) {
                    return null;
                }
            }
            BytesColumn text =
                    (BytesColumn) (intoDays && areMidnights((LongColumn) values, time) ? days : printer).apply(values);
            return absolute ? each(text, row -> text.string(row) + "+00") : text;
        };
    }

    private static boolean areMidnights(LongColumn dates, CivilTime time) {
        for (int row = 0; row < dates.size(); row++) {
            if (!dates.isNull(row) && time.millisOfDay(dates.get(row)) != 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOrdinary(Column moments, int row) {
        Instant instant = moments instanceof ObjectColumn objects ? (Instant) objects.get(row) : null;
        long millis = instant == null ? ((LongColumn) moments).get(row) : instant.toEpochMilli();
        return millis >= EARLIEST && millis <= LATEST && (instant == null || instant.getNano() % 1000 == 0);
    }

    private Column numbers(DoubleColumn values, Field field, TableColumn column) {
        boolean few = true;
        double[] rounded = new double[values.size()];
        for (int row = 0; row < rounded.length; row++) {
            double value = values.isNull(row) ? 0 : Parameters.rounded(values.get(row), field);
            if (!Double.isFinite(value) || Double.compare(value, -0.0) == 0) {
                return null;
            }
            few &= Math.abs(value) < 1e10 && Math.rint(value * 1e4) / 1e4 == value;
            rounded[row] = value;
        }
        if (few) {
            return printing(Field.of("", ValueType.NUMBER).withMask("0.####"))
                    .apply(new DoubleColumn(rounded, values.nulls(), rounded.length));
        }
        // PostgreSQL keeps 15 digits of a double that it casts to a decimal.
        boolean cut = !column.isFloat() && !database.dialect().hasMySqlSyntax();
        return each(
                values,
                row -> cut
                        ? new BigDecimal(rounded[row])
                                .round(DIGITS_OF_CAST)
                                .stripTrailingZeros()
                                .toPlainString()
                        : Double.toString(rounded[row]));
    }

    private static Column each(Column values, IntFunction<String> text) {
        ColumnBuilder builder = ColumnBuilder.of(ValueType.STRING, values.size());
        for (int row = 0; row < values.size(); row++) {
            builder.addValue(values.isNull(row) ? null : text.apply(row));
        }
        return builder.build();
    }
}
