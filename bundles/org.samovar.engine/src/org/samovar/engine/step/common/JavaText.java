package org.samovar.engine.step.common;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.function.Function;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepContext;

/** Each value as Java's {@code toString} gives it, whatever the field's format. */
public final class JavaText {
    private JavaText() {}

    public static Converter printer(Field field, StepContext step) {
        Conversions english =
                Conversions.of(step.variables(), Locale.US, step.conversions().timeZone());
        Field bare = Field.of(field.name(), field.type());
        return switch (field.type()) {
            case STRING, NONE, BINARY -> (values, _) -> values;
            case INTEGER -> english.printer(bare.withMask("0"));
            case DATE -> english.printer(bare.withMask("EEE MMM dd HH:mm:ss zzz yyyy"));
            case TIMESTAMP -> {
                DateTimeFormatter format = new DateTimeFormatterBuilder()
                        .appendPattern("yyyy-MM-dd HH:mm:ss")
                        .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
                        .toFormatter(Locale.US)
                        .withZone(english.timeZone().toZoneId());
                yield eachValue(field.type(), value -> format.format((Instant) value));
            }
            default -> eachValue(field.type(), Object::toString);
        };
    }

    private static Converter eachValue(ValueType type, Function<Object, String> print) {
        return (values, _) -> {
            BytesBuilder text = new BytesBuilder(values.size(), 16 * values.size());
            for (int row = 0; row < values.size(); row++) {
                text.add(values.isNull(row) ? null : print.apply(values.value(row, type)));
            }
            return text.build();
        };
    }
}
