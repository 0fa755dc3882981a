package org.samovar.script.kettle;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.samovar.core.convert.Booleans;
import org.samovar.core.file.Encodings;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.common.PlainText;
import org.samovar.script.JavaValues;

/** The part of {@link Value} that holds a value and gives it in any type. What cannot be converted gives 0 or null. */
public class TypedValue {
    private Field field;
    private Object value;

    TypedValue(Field field, Object value) {
        this.field = field;
        this.value = value;
    }

    Field field() {
        return field;
    }

    Object raw() {
        return value;
    }

    /** It takes the type of the new value. */
    public void setValue(Object given) {
        Object plain = given instanceof TypedValue other ? other.value : given;
        field = plain == null ? field : field.withType(JavaValues.typeOf(plain));
        value = JavaValues.shown(JavaValues.stored(plain, field));
    }

    public void setNull() {
        value = null;
    }

    public void setName(String name) {
        field = field.withName(name);
    }

    public void setLength(int length) {
        setLength(length, getPrecision());
    }

    public void setLength(int length, int precision) {
        field = field.withSize(length, precision);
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

    public boolean isNull() {
        return value == null;
    }

    public boolean isEmpty() {
        return Const.isEmpty(getString());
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

    public int getStringLength() {
        return StringUtils.length(getString());
    }

    public String getString() {
        return value instanceof Date date
                ? new SimpleDateFormat(PlainText.DATE_MASK).format(date)
                : value instanceof Boolean flag
                        ? flag ? "Y" : "N"
                        : value instanceof byte[] bytes
                                ? new String(bytes, Encodings.named(""))
                                : Objects.toString(value, null);
    }

    public double getNumber() {
        return value instanceof Number number
                ? number.doubleValue()
                : value instanceof String text ? Const.toDouble(text, 0) : getInteger();
    }

    public long getInteger() {
        return value instanceof Double number
                ? Math.round(number)
                : value instanceof Number number
                        ? number.longValue()
                        : value instanceof Date date
                                ? date.getTime()
                                : value instanceof String text
                                        ? Const.toLong(text.stripLeading(), 0)
                                        : getBoolean() ? 1 : 0;
    }

    public BigDecimal getBigNumber() {
        return value == null || value instanceof BigDecimal
                ? (BigDecimal) value
                : isNumeric() || isString() ? new BigDecimal(getString().strip()) : BigDecimal.valueOf(getInteger());
    }

    public Date getDate() {
        return value instanceof Date date
                ? date
                : value instanceof String text
                        ? new SimpleDateFormat(PlainText.DATE_MASK).parse(text, new ParsePosition(0))
                        : value instanceof Number ? new Date(getInteger()) : null;
    }

    public boolean getBoolean() {
        return value instanceof Boolean flag
                ? flag
                : value instanceof Number ? getNumber() != 0 : value instanceof String text && Booleans.isTrue(text);
    }

    public byte[] getBytes() {
        return value == null || value instanceof byte[]
                ? (byte[]) value
                : getString().getBytes(Encodings.named(""));
    }

    /** As a field of that type takes it. */
    public Object as(ValueType type) {
        return value == null || type == field.type()
                ? value
                : switch (type) {
                    case NUMBER -> getNumber();
                    case INTEGER -> getInteger();
                    case BIG_NUMBER -> getBigNumber();
                    case DATE, TIMESTAMP -> getDate();
                    case BOOLEAN -> getBoolean();
                    case BINARY -> getBytes();
                    default -> getString();
                };
    }

    /** As in Kettle, it fills the field's length, and a number that is not negative starts with a space. */
    @Override
    public String toString() {
        int length = Math.min(getLength(), 1 << 14);
        if (value instanceof Long || value instanceof Double) {
            int places = value instanceof Long ? 0 : getPrecision();
            String digits = length < 1
                    ? value instanceof Long ? "0" : "0.0########"
                    : places < 0
                            ? "0".repeat(length) + ".00"
                            : "0".repeat(Math.max(1, length - places)) + (places > 0 ? "." + "0".repeat(places) : "");
            return new DecimalFormat(" " + digits + ";-" + digits).format(value);
        }
        return value instanceof Boolean
                ? value.toString()
                : StringUtils.rightPad(Objects.toString(getString(), ""), isString() ? length : 0);
    }
}
