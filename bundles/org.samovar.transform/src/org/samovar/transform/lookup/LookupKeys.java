package org.samovar.transform.lookup;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.Keys;

/** Encodes the keys of both sides of a look-up alike. A key of the main input takes the type of its partner. */
final class LookupKeys {
    private final int[] mainIndexes;
    private final int[] lookupIndexes;
    private final Converter[] converters;
    private final Keys keys;

    LookupKeys(Schema main, int[] mainIndexes, Schema lookup, int[] lookupIndexes, Conversions conversions) {
        this.mainIndexes = mainIndexes;
        this.lookupIndexes = lookupIndexes;
        Schema partners = lookup.project(lookupIndexes).unordered();
        keys = new Keys(partners, partners.positions(), conversions);
        converters = new Converter[mainIndexes.length];
        for (int i = 0; i < converters.length; i++) {
            Field field = main.field(mainIndexes[i]);
            ValueType type = partners.field(i).type();
            // Kettle matches an Integer with its plain digits, whatever its mask.
            Field source = field.type() == ValueType.INTEGER
                    ? Field.of(field.name(), field.type()).withMask("0")
                    : field;
            converters[i] = field.type() == type ? null : conversions.converter(source, type);
        }
    }

    BytesColumn ofLookup(Batch rows) {
        return keys.encode(rows.project(lookupIndexes));
    }

    BytesColumn ofMain(Batch rows) {
        Column[] columns = new Column[mainIndexes.length];
        for (int i = 0; i < columns.length; i++) {
            Column values = rows.column(mainIndexes[i]);
            columns[i] = converters[i] == null ? values : converters[i].convert(values);
        }
        return keys.encode(Batch.of(rows.size(), columns));
    }

    boolean isEmpty() {
        return mainIndexes.length == 0;
    }
}
