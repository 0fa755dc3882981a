package org.samovar.script.kettle;

import java.math.BigDecimal;
import java.util.Date;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.script.JavaValues;

/** A field, with Kettle's names for its methods. */
public class ValueMetaInterface {
    public static final int TYPE_NONE = 0;
    public static final int TYPE_NUMBER = 1;
    public static final int TYPE_STRING = 2;
    public static final int TYPE_DATE = 3;
    public static final int TYPE_BOOLEAN = 4;
    public static final int TYPE_INTEGER = 5;
    public static final int TYPE_BIGNUMBER = 6;
    public static final int TYPE_SERIALIZABLE = 7;
    public static final int TYPE_BINARY = 8;
    public static final int TYPE_TIMESTAMP = 9;
    public static final int TYPE_INET = 10;

    private final Conversions conversions;
    private Field field;

    ValueMetaInterface(Field field, Conversions conversions) {
        this.field = field;
        this.conversions = conversions;
    }

    Field field() {
        return field;
    }

    public String getName() {
        return field.name();
    }

    public int getType() {
        return field.type().ordinal();
    }

    public String getTypeDesc() {
        return field.type().toString();
    }

    public int getLength() {
        return field.length();
    }

    public int getPrecision() {
        return field.precision();
    }

    public String getConversionMask() {
        return field.format().mask();
    }

    public void setConversionMask(String mask) {
        field = field.withMask(mask);
    }

    public void setLength(int length) {
        field = field.withSize(length, field.precision());
    }

    public void setPrecision(int precision) {
        field = field.withSize(field.length(), precision);
    }

    public boolean isString() {
        return field.type() == ValueType.STRING;
    }

    public boolean isInteger() {
        return field.type() == ValueType.INTEGER;
    }

    public boolean isNumber() {
        return field.type() == ValueType.NUMBER;
    }

    public boolean isBigNumber() {
        return field.type() == ValueType.BIG_NUMBER;
    }

    public boolean isNumeric() {
        return field.type().isNumeric();
    }

    public boolean isDate() {
        return field.type().isTemporal();
    }

    public boolean isBoolean() {
        return field.type() == ValueType.BOOLEAN;
    }

    public boolean isNull(Object value) {
        return value == null || conversions.emptyIsNull() && "".equals(value);
    }

    public String getString(Object value) throws KettleValueException {
        return (String) as(value, ValueType.STRING);
    }

    public Long getInteger(Object value) throws KettleValueException {
        return (Long) as(value, ValueType.INTEGER);
    }

    public Double getNumber(Object value) throws KettleValueException {
        return (Double) as(value, ValueType.NUMBER);
    }

    public BigDecimal getBigNumber(Object value) throws KettleValueException {
        return (BigDecimal) as(value, ValueType.BIG_NUMBER);
    }

    public Date getDate(Object value) throws KettleValueException {
        return (Date) as(value, ValueType.DATE);
    }

    public Boolean getBoolean(Object value) throws KettleValueException {
        return (Boolean) as(value, ValueType.BOOLEAN);
    }

    public byte[] getBinary(Object value) throws KettleValueException {
        return (byte[]) as(value, ValueType.BINARY);
    }

    /** From the other field's type to this one's. */
    public Object convertData(ValueMetaInterface other, Object value) throws KettleValueException {
        return other.as(value, field.type());
    }

    Object as(Object value, ValueType type) throws KettleValueException {
        try {
            return value == null || value.getClass() == JavaValues.classOf(type)
                    ? value
                    : JavaValues.shown(JavaValues.converted(value, field, type, conversions));
        } catch (SamovarException e) {
            throw new KettleValueException(e.getMessage());
        }
    }

    @Override
    public String toString() {
        return getName() + " " + getTypeDesc();
    }
}
