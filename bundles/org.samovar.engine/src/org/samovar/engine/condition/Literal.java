package org.samovar.engine.condition;

import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.common.Literals;
import org.samovar.engine.step.common.PlainText;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Xml;

/** The constant on the right side of a {@link Condition}. Its text is written without regard to mask and locale. */
public record Literal(
        @Initial("constant") String name,
        @Initial("String") ValueType type,
        String text,
        @Default("-1") int length,
        @Default("-1") int precision,
        @Xml("isnull") boolean isNull,
        String mask) {

    boolean isAbsent() {
        return isNull || text.isEmpty();
    }

    /** The constant takes the name of the field that it is compared with, for messages. */
    Side side(String comparedField, Conversions conversions) {
        Field field = Field.of(comparedField, type == ValueType.NONE ? ValueType.STRING : type)
                .withSize(length, precision)
                .withMask(mask);
        if (isAbsent() || field.type() == ValueType.STRING) {
            return Side.constant(field, Column.constant(field.type(), isAbsent() ? null : text, 1));
        }
        Format stored = Format.DEFAULT.withMask(type == ValueType.DATE ? PlainText.DATE_MASK : "");
        Field plain = field.withFormat(stored.withSymbols(".", ",", ""));
        return Side.constant(field, Literals.parse(text.strip(), conversions, plain, field));
    }
}
