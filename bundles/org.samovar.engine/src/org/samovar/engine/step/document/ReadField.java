package org.samovar.engine.step.document;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Trim;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.common.Numbering;

/**
 * A field of a step that reads documents.
 *
 * @param converters by the type of a value as the document has it
 */
public record ReadField(Field field, Role role, Function<ValueType, Converter> converters) {
    /** Who fills it. */
    public enum Role {
        VALUE,
        /** A value whose null takes that of the row before. */
        REPEATED,
        FILE_NAME,
        ROW_NUMBER
    }

    /** Text is trimmed and read by the field's mask. Other values are converted as by that mask too. */
    public static ReadField of(Field field, Trim trim, boolean repeat, Conversions conversions) {
        Converter parser = conversions.parser(field.withFormat(field.format().withTrim(trim)));
        Map<ValueType, Converter> known = new ConcurrentHashMap<>();
        return new ReadField(
                field,
                repeat ? Role.REPEATED : Role.VALUE,
                from -> from == ValueType.STRING
                        ? parser
                        : known.computeIfAbsent(
                                from, type -> conversions.converter(field.withType(type), field.type())));
    }

    /** A value that the reader gives in the field's own type. */
    public static ReadField plain(Field field) {
        return new ReadField(field, Role.VALUE, _ -> (values, _) -> values);
    }

    public static ReadField fileName(String name) {
        return new ReadField(Field.of(name, ValueType.STRING).withSize(250, -1), Role.FILE_NAME, null);
    }

    public static ReadField rowNumber(String name, Conversions conversions) {
        return new ReadField(Numbering.field(name, conversions), Role.ROW_NUMBER, null);
    }
}
