package org.samovar.script.kettle;

import java.math.BigDecimal;
import java.sql.Timestamp;
import java.util.Date;
import org.samovar.core.value.ValueType;

/** One field of the rows. */
public final class FieldHelper {
    private final ValueMetaInterface field;
    private final int index;

    public FieldHelper(RowMetaInterface fields, String name) {
        index = fields.schema().indexOf(name);
        field = fields.getValueMeta(index);
    }

    public ValueMetaInterface getValueMeta() {
        return field;
    }

    public int indexOfValue() {
        return index;
    }

    public Object getObject(Object[] row) {
        return row[index];
    }

    public String getString(Object[] row) throws KettleValueException {
        return field.getString(row[index]);
    }

    public Long getInteger(Object[] row) throws KettleValueException {
        return field.getInteger(row[index]);
    }

    public Long getLong(Object[] row) throws KettleValueException {
        return getInteger(row);
    }

    public Double getNumber(Object[] row) throws KettleValueException {
        return field.getNumber(row[index]);
    }

    public Double getDouble(Object[] row) throws KettleValueException {
        return getNumber(row);
    }

    public BigDecimal getBigNumber(Object[] row) throws KettleValueException {
        return field.getBigNumber(row[index]);
    }

    public BigDecimal getBigDecimal(Object[] row) throws KettleValueException {
        return getBigNumber(row);
    }

    public Date getDate(Object[] row) throws KettleValueException {
        return field.getDate(row[index]);
    }

    public Timestamp getTimestamp(Object[] row) throws KettleValueException {
        return (Timestamp) field.as(row[index], ValueType.TIMESTAMP);
    }

    public Boolean getBoolean(Object[] row) throws KettleValueException {
        return field.getBoolean(row[index]);
    }

    public byte[] getBinary(Object[] row) throws KettleValueException {
        return field.getBinary(row[index]);
    }

    public void setValue(Object[] row, Object value) {
        row[index] = value;
    }
}
