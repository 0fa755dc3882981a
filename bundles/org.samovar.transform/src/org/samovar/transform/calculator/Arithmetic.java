package org.samovar.transform.calculator;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongBinaryOperator;
import org.samovar.core.convert.Quotients;
import org.samovar.core.value.ValueType;

/** The basic operations on terms of one numeric type. Integers never overflow in silence. */
final class Arithmetic {
    private final Call call;
    private final ValueType type;
    private final boolean wholeQuotients;

    /** With {@code wholeQuotients}, big numbers divide as integers do. */
    Arithmetic(Call call, ValueType type, boolean wholeQuotients) {
        this.call = call;
        this.type = type;
        this.wholeQuotients = wholeQuotients;
    }

    Term operand(int operand) {
        return call.operand(operand, type);
    }

    Term hundred() {
        return switch (type) {
            case INTEGER -> Term.constant(type, 100L);
            case NUMBER -> Term.constant(type, 100.0);
            default -> Term.constant(type, BigDecimal.valueOf(100));
        };
    }

    Term add(Term a, Term b) {
        return switch (type) {
            case INTEGER -> longs(Math::addExact, a, b);
            case NUMBER -> doubles(Double::sum, a, b);
            default -> bigs(BigDecimal::add, a, b);
        };
    }

    Term subtract(Term a, Term b) {
        return switch (type) {
            case INTEGER -> longs(Math::subtractExact, a, b);
            case NUMBER -> doubles((x, y) -> x - y, a, b);
            default -> bigs(BigDecimal::subtract, a, b);
        };
    }

    Term multiply(Term a, Term b) {
        return switch (type) {
            case INTEGER -> longs(Math::multiplyExact, a, b);
            case NUMBER -> doubles((x, y) -> x * y, a, b);
            default -> bigs(BigDecimal::multiply, a, b);
        };
    }

    Term divide(Term a, Term b) {
        return switch (type) {
            case INTEGER -> longs((x, y) -> y == -1 ? Math.negateExact(x) : x / y, a, b);
            case NUMBER -> doubles((x, y) -> x / y, a, b);
            default -> bigs(dividing(wholeQuotients ? BigDecimal::divideToIntegralValue : bigDivision()), a, b);
        };
    }

    Term remainder(Term a, Term b) {
        return switch (type) {
            case INTEGER -> longs((x, y) -> x % y, a, b);
            case NUMBER -> doubles((x, y) -> x % y, a, b);
            default -> bigs(dividing(BigDecimal::remainder), a, b);
        };
    }

    Term abs(Term a) {
        return switch (type) {
            case INTEGER -> call.loops().mapLongs(type, Math::absExact, a);
            case NUMBER -> call.loops().doubles(in -> row -> Math.abs(in.doubles(0)[row]), a);
            default -> call.loops().objects(type, in -> row -> in.big(0, row).abs(), a);
        };
    }

    /** The root of a Number, in this type: rounded for an Integer, and with a Number's digits for a BigNumber. */
    Term root(Term number) {
        return switch (type) {
            case INTEGER -> call.loops().longs(type, in -> row -> Math.round(realRoot(in.doubles(0)[row])), number);
            case NUMBER -> call.loops().doubles(in -> row -> Math.sqrt(in.doubles(0)[row]), number);
            default ->
                call.loops().objects(type, in -> row -> BigDecimal.valueOf(realRoot(in.doubles(0)[row])), number);
        };
    }

    Term doubles(DoubleBinaryOperator operation, Term a, Term b) {
        Loops.Kernel<IntToDoubleFunction> kernel = in -> {
            double[] x = in.doubles(0);
            double[] y = in.doubles(1);
            return row -> operation.applyAsDouble(x[row], y[row]);
        };
        return call.loops().doubles(kernel, a, b);
    }

    private Term longs(LongBinaryOperator operation, Term a, Term b) {
        return call.loops().combineLongs(type, operation, a, b);
    }

    private Term bigs(BinaryOperator<BigDecimal> operation, Term a, Term b) {
        return call.loops().objects(type, in -> row -> operation.apply(in.big(0, row), in.big(1, row)), a, b);
    }

    private static double realRoot(double value) {
        if (value < 0) {
            throw new IllegalArgumentException("a negative number has no root");
        }
        return Math.sqrt(value);
    }

    private static BinaryOperator<BigDecimal> dividing(BinaryOperator<BigDecimal> division) {
        return (x, y) -> {
            if (y.signum() == 0) {
                throw new ArithmeticException("Division by zero");
            }
            return division.apply(x, y);
        };
    }

    private BinaryOperator<BigDecimal> bigDivision() {
        String precision = call.variable("KETTLE_BIGDECIMAL_DIVISION_PRECISION").strip();
        String mode = call.variable("KETTLE_BIGDECIMAL_DIVISION_ROUNDING_MODE").strip();
        try {
            if (precision.isEmpty() || Integer.parseInt(precision) <= 0) {
                return Quotients::of;
            }
            RoundingMode rounding = mode.isEmpty() ? RoundingMode.HALF_EVEN : RoundingMode.valueOf(mode);
            MathContext context = new MathContext(Integer.parseInt(precision), rounding);
            return (x, y) -> x.divide(y, context);
        } catch (IllegalArgumentException _) {
            throw call.refusal("cannot use KETTLE_BIGDECIMAL_DIVISION_PRECISION='" + precision
                    + "' with KETTLE_BIGDECIMAL_DIVISION_ROUNDING_MODE='" + mode
                    + "': expected a number of digits and a mode such as HALF_EVEN");
        }
    }
}
