package org.samovar.script.kettle;

import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;

/** The fields of rows, as a step or a user's class makes them. */
public final class RowMeta extends RowMetaInterface {
    public RowMeta() {}

    public RowMeta(Schema schema, Conversions conversions) {
        schema.fields().forEach(field -> addValueMeta(new ValueMetaInterface(field.parsed(), conversions)));
    }

    static Conversions usualConversions() {
        return Conversions.of(new Variables(Map.of()), Locale.getDefault(), TimeZone.getDefault());
    }
}
