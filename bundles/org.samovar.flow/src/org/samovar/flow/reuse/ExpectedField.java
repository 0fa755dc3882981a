package org.samovar.flow.reuse;

import java.util.List;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;

/** A field that rows from outside the transformation are to have. */
public record ExpectedField(
        @Refers(Refers.To.NEW_FIELD) String name,
        @Initial("String") ValueType type,
        @Default("-1") @Lenient int length,
        @Default("-1") @Lenient int precision) {
    public static Schema schema(List<ExpectedField> fields, Conversions conversions) {
        return Schema.EMPTY.plus(fields.stream()
                .filter(field -> !field.name.isEmpty())
                .map(field -> conversions
                        .newField(field.name, field.type == ValueType.NONE ? ValueType.STRING : field.type)
                        .withSize(field.length, field.precision))
                .toList());
    }
}
