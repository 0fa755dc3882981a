package org.samovar.transform.lookup;

import java.math.BigDecimal;
import java.text.DateFormat;
import java.text.ParseException;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepRun;

/** What Stream lookup gives a row that has no match. Kettle reads these texts as Java does, not by a mask. */
final class Defaults {
    private Defaults() {}

    static Batch row(List<StreamLookup.Value> values, Schema fields, StepRun run) {
        Object[] row = new Object[values.size()];
        for (int i = 0; i < row.length; i++) {
            StreamLookup.Value value = values.get(i);
            try {
                row[i] = read(value, fields.field(i), run.conversions());
            } catch (NumberFormatException | ParseException _) {
                String problem = "the default of '" + value.name() + "', '" + value.defaultText() + "', is no "
                        + fields.field(i).type() + ", so rows without a match get null.";
                run.log().warn(problem);
            }
        }
        BatchBuilder builder = run.workspace().batchBuilder(fields);
        builder.addRow(row);
        return builder.take();
    }

    /** The field's real type counts, wherever the type that was declared for its default is another. */
    private static Object read(StreamLookup.Value value, Field field, Conversions conversions) throws ParseException {
        String text = value.defaultText();
        if (text.isEmpty()) {
            boolean isBoolean = field.type() == ValueType.BOOLEAN && value.defaultType() == ValueType.BOOLEAN;
            return isBoolean ? Boolean.FALSE : null;
        }
        return switch (field.type()) {
            case STRING, NONE -> text;
            case INTEGER -> Long.valueOf(text);
            case NUMBER -> Double.valueOf(text);
            case BIG_NUMBER -> new BigDecimal(text);
            case BOOLEAN -> "Y".equalsIgnoreCase(text) || "TRUE".equalsIgnoreCase(text);
            case DATE -> {
                DateFormat format =
                        DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, conversions.locale());
                format.setTimeZone(conversions.timeZone());
                yield format.parse(text);
            }
            case TIMESTAMP, BINARY, INTERNET_ADDRESS, SERIALIZABLE ->
                conversions
                        .parser(field)
                        .convert(Column.of(ValueType.STRING, text))
                        .value(0, field.type());
        };
    }
}
