package org.samovar.transform.calculator;

import static org.samovar.transform.calculator.Call.A;
import static org.samovar.transform.calculator.Call.B;

import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.value.ValueType;

/** Formulas that pass a value on. */
final class ValueFormulas {
    private ValueFormulas() {}

    static Term bind(Formula formula, Call call) {
        return switch (formula) {
            case NONE -> Term.constant(call.target().type(), null);
            case CONSTANT -> constant(call);
            case COPY_FIELD -> call.operand(A);
            case NVL -> nvl(call);
            default -> throw formula.misfiled();
        };
    }

    /** As in Kettle, text that does not fit the type fails the first row rather than the start. */
    private static Term constant(Call call) {
        Column text = Column.of(ValueType.STRING, call.typed(A));
        Converter parser = call.converterFrom(ValueType.STRING);
        return new Term(
                call.target().type(), (batch, _) -> parser.convert(text).gather(new int[batch.size()], batch.size()));
    }

    private static Term nvl(Call call) {
        ValueType type = call.type(A);
        // B is not null where it is bad, so a null in the row is A's.
        return call.operand(A, type).orElse(call.operand(B, type, call::anyIsNull));
    }
}
