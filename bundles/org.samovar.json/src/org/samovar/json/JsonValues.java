package org.samovar.json;

import java.math.BigDecimal;
import java.util.Date;
import java.util.List;
import java.util.Map;
import net.minidev.json.JSONValue;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.document.RawRows;

/** Puts values of JSON or YAML into fields of these types. A number or date needs no mask; all else goes as text. */
record JsonValues(List<ValueType> types) {
    void put(RawRows rows, int field, Object value) {
        ValueType type = types.get(field);
        if (value instanceof Number number && type == ValueType.NUMBER) {
            rows.value(field, type, number.doubleValue());
        } else if ((value instanceof Integer || value instanceof Long) && type.isNumeric()) {
            rows.value(field, ValueType.INTEGER, ((Number) value).longValue());
        } else if (value instanceof Number number && type.isNumeric()) {
            putExactly(rows, field, number);
        } else if (value instanceof Date date) {
            rows.value(field, ValueType.DATE, date);
        } else {
            rows.text(
                    field,
                    value instanceof Map || value instanceof List ? JSONValue.toJSONString(value) : value.toString());
        }
    }

    private void putExactly(RawRows rows, int field, Number number) {
        try {
            BigDecimal exact = new BigDecimal(number.toString());
            rows.value(
                    field,
                    types.get(field),
                    types.get(field) == ValueType.INTEGER ? (Object) exact.longValueExact() : exact);
        } catch (ArithmeticException | NumberFormatException _) {
            rows.problem(field, number + " is no " + types.get(field) + ".");
        }
    }
}
