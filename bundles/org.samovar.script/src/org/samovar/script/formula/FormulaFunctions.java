package org.samovar.script.formula;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.script.Functions;

/** The functions of formulas. Those here are for logic and numbers. */
final class FormulaFunctions {
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final int MOST_PLACES = 1000;

    private FormulaFunctions() {}

    static Functions<Arguments> create() {
        Functions<Arguments> library = new Functions<>();
        addLogic(library);
        addNumbers(library);
        TextFormulas.addTo(library);
        DateFormulas.addTo(library);
        return library;
    }

    private static void addLogic(Functions<Arguments> library) {
        library.define("TRUE()", _ -> true);
        library.define("FALSE()", _ -> false);
        library.define("NA()", _ -> NotAvailable.unless(null));
        library.define("NULL()", _ -> null);
        library.define(
                "IF(condition; then; else?)",
                call -> call.truth(0) ? call.get(1) : call.size() > 2 ? call.get(2) : false);
        library.define(
                "IFNA(value; otherwise)",
                call -> Optional.ofNullable(call.orNull(0)).orElseGet(() -> call.get(1)));
        library.define("IFERROR(value; otherwise)", call -> fails(call) ? call.get(1) : call.get(0));
        library.define(
                "CHOOSE(number; first; ...)",
                call -> call.get(1 + Objects.checkIndex(call.whole(0) - 1, call.size() - 1)));
        library.define(
                "AND(condition; ...)", call -> IntStream.range(0, call.size()).allMatch(call::truth));
        library.define(
                "OR(condition; ...)", call -> IntStream.range(0, call.size()).anyMatch(call::truth));
        library.define(
                "XOR(condition; ...)",
                call -> IntStream.range(0, call.size()).filter(call::truth).count() % 2 == 1);
        library.define("NOT(condition)", call -> !call.truth(0));
        library.define("ISBLANK(value)", call -> call.orNull(0) == null);
        library.define("ISNA(value)", call -> call.orNull(0) == null);
        library.define("ISERR(value)", FormulaFunctions::fails);
        library.define("ISERROR(value)", call -> fails(call) || call.orNull(0) == null);
        library.define("ISTEXT(value)", call -> call.orNull(0) instanceof String);
        library.define("ISNONTEXT(value)", call -> !(call.orNull(0) instanceof String));
        library.define("ISNUMBER(value)", call -> call.orNull(0) instanceof Number);
        library.define("ISLOGICAL(value)", call -> call.orNull(0) instanceof Boolean);
        library.define("ISEVEN(number)", call -> !call.number(0).toBigInteger().testBit(0));
        library.define("ISODD(number)", call -> call.number(0).toBigInteger().testBit(0));
    }

    private static boolean fails(Arguments call) {
        try {
            call.orNull(0);
            return false;
        } catch (SamovarException
                | ArithmeticException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | DateTimeException _) {
            return true;
        }
    }

    private static void addNumbers(Functions<Arguments> library) {
        library.define("ABS(number)", call -> call.number(0).abs());
        library.define("SIGN(number)", call -> (long) call.number(0).signum());
        library.define("INT(number)", call -> call.number(0).setScale(0, RoundingMode.FLOOR));
        library.define("ROUND(number; places?)", call -> rounded(call, RoundingMode.HALF_UP));
        library.define("ROUNDUP(number; places?)", call -> rounded(call, RoundingMode.UP));
        library.define("ROUNDDOWN(number; places?)", call -> rounded(call, RoundingMode.DOWN));
        library.define("TRUNC(number; places?)", call -> rounded(call, RoundingMode.DOWN));
        library.define(
                "EVEN(number)",
                call -> call.number(0).divide(TWO, 0, RoundingMode.UP).multiply(TWO));
        library.define("ODD(number)", call -> {
            BigDecimal odd = call.number(0)
                    .abs()
                    .add(BigDecimal.ONE)
                    .divide(TWO, 0, RoundingMode.UP)
                    .multiply(TWO)
                    .subtract(BigDecimal.ONE);
            return call.number(0).signum() < 0 ? odd.negate() : odd;
        });
        library.define(
                "MOD(number; divisor)",
                call -> call.number(0)
                        .subtract(Values.divide(call.number(0), call.number(1))
                                .setScale(0, RoundingMode.FLOOR)
                                .multiply(call.number(1))));
        library.define("SUM(number; ...)", call -> call.numbers().reduce(BigDecimal.ZERO, BigDecimal::add));
        library.define(
                "MIN(number; ...)",
                call -> call.numbers().min(BigDecimal::compareTo).orElse(BigDecimal.ZERO));
        library.define(
                "MAX(number; ...)",
                call -> call.numbers().max(BigDecimal::compareTo).orElse(BigDecimal.ZERO));
        library.define(
                "COUNT(value; ...)",
                call -> IntStream.range(0, call.size())
                        .filter(i -> call.get(i) instanceof Number)
                        .count());
        library.define(
                "AVERAGE(number; ...)",
                call -> Values.divide(
                        call.numbers().reduce(BigDecimal::add).orElseThrow(NotAvailable::new),
                        BigDecimal.valueOf(call.numbers().count())));
        library.define("N(value)", call -> call.get(0) instanceof String ? BigDecimal.ZERO : call.number(0));
        library.define("VALUE(text)", call -> call.number(0));
        library.define("PI()", _ -> Values.of(Math.PI));
        library.define("RAND()", _ -> Values.of(Math.random()));
        library.define("POWER(number; exponent)", call -> Values.of(Math.pow(call.real(0), call.real(1))));
        library.define(
                "LOG(number; base?)",
                call -> Values.of(Math.log10(call.real(0)) / (call.size() > 1 ? Math.log10(call.real(1)) : 1)));
        library.define("ATAN2(x; y)", call -> Values.of(Math.atan2(call.real(1), call.real(0))));
        Map.<String, DoubleUnaryOperator>of(
                        "SQRT",
                        Math::sqrt,
                        "EXP",
                        Math::exp,
                        "LN",
                        Math::log,
                        "LOG10",
                        Math::log10,
                        "SIN",
                        Math::sin,
                        "COS",
                        Math::cos,
                        "TAN",
                        Math::tan,
                        "ASIN",
                        Math::asin,
                        "ACOS",
                        Math::acos,
                        "ATAN",
                        Math::atan)
                .forEach((name, function) ->
                        library.define(name + "(number)", call -> Values.of(function.applyAsDouble(call.real(0)))));
    }

    private static BigDecimal rounded(Arguments call, RoundingMode mode) {
        return Values.tidy(call.number(0).setScale(Math.clamp(call.whole(1, 0), -MOST_PLACES, MOST_PLACES), mode));
    }
}
