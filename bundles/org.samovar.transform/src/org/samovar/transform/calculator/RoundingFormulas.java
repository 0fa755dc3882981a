package org.samovar.transform.calculator;

import static org.samovar.transform.calculator.Call.A;
import static org.samovar.transform.calculator.Call.B;
import static org.samovar.transform.calculator.Call.C;

import org.samovar.core.value.ValueType;

/** Formulas that round A and keep its type. */
final class RoundingFormulas {
    private RoundingFormulas() {}

    static Term bind(Formula formula, Call call) {
        call.numericType();
        Term a = call.operand(A);
        return switch (formula) {
            case ROUND_1 -> toWhole(call, a, Rounding.HALF_CEILING);
            case ROUND_STD_1 -> toWhole(call, a, Rounding.HALF_UP);
            case CEIL -> toWhole(call, a, Rounding.CEILING);
            case FLOOR -> toWhole(call, a, Rounding.FLOOR);
            case ROUND_2 -> round(call, a, integer(call, B), code(defaultMode(call)));
            case ROUND_STD_2 -> round(call, a, integer(call, B), code(Rounding.HALF_UP));
            case ROUND_CUSTOM_1 -> round(call, a, Term.constant(ValueType.INTEGER, 0L), integer(call, B));
            case ROUND_CUSTOM_2 -> round(call, a, integer(call, B), integer(call, C));
            default -> throw formula.misfiled();
        };
    }

    static Term toWhole(Call call, Term value, Rounding mode) {
        return round(call, value, Term.constant(ValueType.INTEGER, 0L), code(mode));
    }

    /** Older Kettles rounded ties to even, and a switch brings that back. */
    private static Rounding defaultMode(Call call) {
        boolean toEven = call.variable("ROUND_2_MODE").equalsIgnoreCase("ROUND_HALF_EVEN");
        return toEven ? Rounding.HALF_EVEN : Rounding.HALF_CEILING;
    }

    private static Term integer(Call call, int operand) {
        return call.operand(operand, ValueType.INTEGER);
    }

    private static Term code(Rounding mode) {
        return Term.constant(ValueType.INTEGER, mode.code());
    }

    private static Term round(Call call, Term value, Term places, Term code) {
        Term[] terms = {value, places, code};
        return switch (value.type()) {
            case INTEGER ->
                call.loops()
                        .longs(
                                value.type(),
                                in -> row -> mode(in, row).round(in.longs(0)[row], in.longs(1)[row]),
                                terms);
            case NUMBER ->
                call.loops().doubles(in -> row -> mode(in, row).round(in.doubles(0)[row], in.longs(1)[row]), terms);
            default ->
                call.loops()
                        .objects(
                                value.type(),
                                in -> row -> mode(in, row).round(in.big(0, row), in.longs(1)[row]),
                                terms);
        };
    }

    private static Rounding mode(Operands in, int row) {
        return Rounding.withCode(in.longs(2)[row]);
    }
}
