package org.samovar.script.javascript;

import java.math.BigDecimal;
import java.util.Date;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;

/** A result row as a script sees it. A field is given by name or position, and a null gives the second argument. */
public final class ScriptRow {
    private final Row row;
    private final Conversions conversions;

    ScriptRow(Row row, Conversions conversions) {
        this.row = row;
        this.conversions = conversions;
    }

    Row row() {
        return row;
    }

    public int size() {
        return row.schema().size();
    }

    public Object[] getData() {
        return row.batch().row(row.index(), row.schema());
    }

    public ScriptRow getRowMeta() {
        return this;
    }

    public String[] getFieldNames() {
        return row.schema().names().toArray(String[]::new);
    }

    public int indexOfValue(String name) {
        return row.schema().find(name);
    }

    public String getString(Object field, String ifNull) {
        return (String) get(field, ValueType.STRING, ifNull);
    }

    public Long getInteger(Object field) {
        return (Long) get(field, ValueType.INTEGER, null);
    }

    public long getInteger(Object field, long ifNull) {
        return (Long) get(field, ValueType.INTEGER, ifNull);
    }

    public double getNumber(Object field, double ifNull) {
        return (Double) get(field, ValueType.NUMBER, ifNull);
    }

    public BigDecimal getBigNumber(Object field, BigDecimal ifNull) {
        return (BigDecimal) get(field, ValueType.BIG_NUMBER, ifNull);
    }

    public Date getDate(Object field, Date ifNull) {
        return (Date) get(field, ValueType.DATE, ifNull);
    }

    public boolean getBoolean(Object field, boolean ifNull) {
        return (Boolean) get(field, ValueType.BOOLEAN, ifNull);
    }

    private Object get(Object field, ValueType type, Object ifNull) {
        int index = field instanceof Number position
                ? position.intValue()
                : row.schema().indexOf(field.toString());
        Object value = row.get(index, type, conversions);
        return value == null ? ifNull : value;
    }

    @Override
    public String toString() {
        return row.toString();
    }
}
