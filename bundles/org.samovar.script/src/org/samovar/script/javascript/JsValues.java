package org.samovar.script.javascript;

import java.math.BigDecimal;
import java.util.Date;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;
import org.mozilla.javascript.Wrapper;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Booleans;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.script.kettle.TypedValue;

/** Turns what a script computes into Java's values. */
final class JsValues {
    private JsValues() {}

    /** A variable that was never set gives null. As in Kettle, an undefined one gives that word to a text. */
    static Object toField(Object result, Field field) {
        Object value = result instanceof Wrapper wrapper ? wrapper.unwrap() : result;
        if (value == null
                || value == Scriptable.NOT_FOUND
                || Undefined.isUndefined(value) && field.type() != ValueType.STRING) {
            return null;
        }
        if (value instanceof TypedValue typed) {
            return field.type() == ValueType.STRING && !typed.isNull() ? typed.toString() : typed.as(field.type());
        }
        try {
            return switch (field.type()) {
                case STRING ->
                    value instanceof Long || value instanceof BigDecimal ? value.toString() : Context.toString(result);
                case NUMBER ->
                    plain(value) instanceof Number number
                            ? number.doubleValue()
                            : Double.parseDouble(Context.toString(result));
                case INTEGER ->
                    plain(value) instanceof Number number
                            ? number.longValue()
                            : Long.parseLong(Context.toString(result).strip());
                case BIG_NUMBER ->
                    plain(value) instanceof Double number
                            ? new BigDecimal(number)
                            : new BigDecimal(plain(value).toString().strip());
                case BOOLEAN ->
                    plain(value) instanceof Number number
                            ? number.doubleValue() != 0
                            : Booleans.isTrue(plain(value).toString());
                case DATE, TIMESTAMP -> date(result);
                case BINARY -> Context.jsToJava(result, byte[].class);
                default -> plain(value);
            };
        } catch (NumberFormatException e) {
            throw new SamovarException(
                    "The field '" + field.name() + "' is of type " + field.type() + ", but is given '"
                            + Context.toString(result) + "'.",
                    e);
        }
    }

    /** Without the objects in which JavaScript and Rhino wrap texts, numbers, truth values and dates. */
    static Object plain(Object value) {
        if (value instanceof Wrapper wrapper) {
            return wrapper.unwrap();
        }
        if (value instanceof ScriptableObject object) {
            return switch (object.getClassName()) {
                case "String", "Number", "Boolean" -> plain(object.getDefaultValue(null));
                case "Date" -> date(object);
                default -> object;
            };
        }
        return value instanceof CharSequence ? value.toString() : Undefined.isUndefined(value) ? null : value;
    }

    /** A number counts milliseconds since 1970. */
    static Date date(Object value) {
        Object bare = value instanceof Wrapper wrapper ? wrapper.unwrap() : value;
        if (bare instanceof Date || bare instanceof TypedValue) {
            return bare instanceof TypedValue typed ? typed.getDate() : (Date) bare;
        }
        double millis = Context.toNumber(value);
        if (Double.isNaN(millis)) {
            throw new SamovarException("'" + Context.toString(value) + "' is no date.");
        }
        return new Date(Math.round(millis));
    }
}
