package org.samovar.script.kettle;

import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** A field that a user's class makes. */
public final class ValueMeta extends ValueMetaInterface {
    public ValueMeta(String name, int type) {
        super(Field.of(name, ValueType.values()[type]), RowMeta.usualConversions());
    }
}
