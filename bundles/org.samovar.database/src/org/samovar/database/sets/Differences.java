package org.samovar.database.sets;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.Date;
import java.util.Objects;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;

/** Tells whether a row's fields differ from what a table holds, so that no UPDATE is sent in vain. */
public final class Differences {
    private final int[] fields;
    private final Schema stored;
    private final ValueType[] types;
    private final Converter[] converters;
    private final boolean emptyIsNull;
    private Column[] columns;
    private BitSet unconvertible;

    /** Each of the input's fields goes with the stored one at the same position. */
    public Differences(Schema input, int[] fields, Schema stored, Conversions conversions) {
        this.fields = fields;
        this.stored = stored;
        emptyIsNull = conversions.emptyIsNull();
        types = new ValueType[fields.length];
        converters = new Converter[fields.length];
        for (int i = 0; i < fields.length; i++) {
            Field field = input.field(fields[i]).parsed();
            ValueType theirs = stored.field(i).type();
            boolean comparable = field.type().isNumeric() && theirs.isNumeric()
                    || field.type().isTemporal() && theirs.isTemporal();
            types[i] = comparable ? field.type() : theirs;
            converters[i] = types[i] == field.type() ? (values, _) -> values : conversions.converter(field, theirs);
        }
    }

    public void start(Batch rows) {
        columns = new Column[fields.length];
        unconvertible = new BitSet();
        for (int i = 0; i < fields.length; i++) {
            int first = i * rows.size();
            columns[i] = converters[i].convert(rows.column(fields[i]), (row, _, _) -> unconvertible.set(first + row));
        }
    }

    /** A value that cannot be converted differs: the database will say what it makes of it. */
    public boolean differs(int row, int position, Object held) {
        return unconvertible.get(position * columns[position].size() + row)
                || !same(columns[position].value(row, types[position]), held, emptyIsNull);
    }

    /** The row's values, in the form in which they are compared. Null if one of them cannot be converted. */
    public Object[] values(int row) {
        Object[] values = new Object[stored.size()];
        for (int i = 0; i < fields.length; i++) {
            if (unconvertible.get(i * columns[i].size() + row)) {
                return null;
            }
            values[i] = columns[i].value(row, types[i]);
        }
        return values;
    }

    private static boolean same(Object a, Object b, boolean emptyIsNull) {
        if (a == null || b == null) {
            return a == b || emptyIsNull && ("".equals(a) || "".equals(b));
        }
        if (a instanceof Double || b instanceof Double) {
            return ((Number) a).doubleValue() == ((Number) b).doubleValue();
        }
        if (a instanceof BigDecimal || b instanceof BigDecimal) {
            return decimal(a).compareTo(decimal(b)) == 0;
        }
        return Objects.deepEquals(
                a instanceof Date date ? date.toInstant() : a, b instanceof Date date ? date.toInstant() : b);
    }

    private static BigDecimal decimal(Object number) {
        return number instanceof BigDecimal exact ? exact : BigDecimal.valueOf((Long) number);
    }
}
