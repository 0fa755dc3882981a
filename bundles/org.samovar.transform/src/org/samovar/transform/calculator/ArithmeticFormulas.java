package org.samovar.transform.calculator;

import static org.samovar.transform.calculator.Call.A;
import static org.samovar.transform.calculator.Call.B;
import static org.samovar.transform.calculator.Call.C;

import java.util.function.DoubleBinaryOperator;
import org.samovar.core.value.ValueType;

/**
 * Kettle calculates in the type of A and converts the other operands to it. So does this class, except that an Integer
 * A does not cost the others their fractions.
 */
final class ArithmeticFormulas {
    private ArithmeticFormulas() {}

    static Term bind(Formula formula, Call call) {
        return switch (formula) {
            case ADD -> sum(call, B);
            case ADD3 -> sum(call, C);
            case SUBTRACT -> difference(call);
            case MULTIPLY -> isRepetition(call) ? TextFormulas.repeat(call) : product(call, B, Arithmetic::multiply);
            case DIVIDE -> product(call, B, Arithmetic::divide);
            case PERCENT_1 -> product(call, B, (x, a, b) -> x.divide(x.multiply(x.hundred(), a), b));
            case PERCENT_2 -> product(call, B, (x, a, b) -> x.subtract(a, x.divide(x.multiply(a, b), x.hundred())));
            case PERCENT_3 -> product(call, B, (x, a, b) -> x.add(a, x.divide(x.multiply(a, b), x.hundred())));
            case COMBINATION_1 -> product(call, C, (x, a, b) -> x.add(a, x.multiply(b, x.operand(C))));
            case COMBINATION_2 -> hypotenuse(call);
            case REMAINDER -> remainder(call);
            case SQUARE -> inTypeOfA(call).multiply(call.operand(A), call.operand(A));
            case SQUARE_ROOT -> inTypeOfA(call).root(call.operand(A, ValueType.NUMBER));
            case ABS -> inTypeOfA(call).abs(call.operand(A));
            default -> throw formula.misfiled();
        };
    }

    @FunctionalInterface
    private interface Expression {
        Term of(Arithmetic arithmetic, Term a, Term b);
    }

    private static Arithmetic inTypeOfA(Call call) {
        return new Arithmetic(call, call.numericType(), false);
    }

    /** The type of A, or a wider one where A is an Integer and a later operand may have a fraction. */
    private static ValueType commonType(Call call, int last) {
        ValueType type = call.numericType();
        if (type != ValueType.INTEGER) {
            return type;
        }
        for (int operand = B; operand <= last; operand++) {
            ValueType other = call.type(operand);
            type = other == ValueType.BIG_NUMBER || other == ValueType.NUMBER && type == ValueType.INTEGER
                    ? other
                    : type;
        }
        return type == ValueType.NUMBER && call.target().type() == ValueType.BIG_NUMBER ? ValueType.BIG_NUMBER : type;
    }

    /** Where the result is an Integer like A, rounding the operands does no more harm than rounding the sum. */
    private static Arithmetic additive(Call call, int last) {
        boolean whole = call.target().type() == ValueType.INTEGER;
        return new Arithmetic(call, whole ? call.numericType() : commonType(call, last), false);
    }

    private static Term sum(Call call, int last) {
        if (call.type(A) == ValueType.STRING) {
            return TextFormulas.concatenate(call, last);
        }
        if (call.type(A) == ValueType.BOOLEAN) {
            Term any = call.operand(A);
            for (int operand = B; operand <= last; operand++) {
                any = call.loops()
                        .combineLongs(
                                ValueType.BOOLEAN, (x, y) -> x | y, any, call.operand(operand, ValueType.BOOLEAN));
            }
            return any;
        }
        Arithmetic arithmetic = additive(call, last);
        Term sum = arithmetic.add(arithmetic.operand(A), arithmetic.operand(B));
        return last == B ? sum : arithmetic.add(sum, arithmetic.operand(C));
    }

    /** Dates give milliseconds. */
    private static Term difference(Call call) {
        Arithmetic arithmetic =
                call.type(A).isNumeric() ? additive(call, B) : new Arithmetic(call, ValueType.INTEGER, false);
        return arithmetic.subtract(arithmetic.operand(A), arithmetic.operand(B));
    }

    private static boolean isRepetition(Call call) {
        return call.type(A) == ValueType.STRING && call.type(B).isNumeric()
                || call.type(A).isNumeric() && call.type(B) == ValueType.STRING;
    }

    /** From an Integer into an Integer, operands without fractions give what integer arithmetic gives. */
    private static Term product(Call call, int last, Expression expression) {
        ValueType type = commonType(call, last);
        boolean staysWhole = type != call.type(A) && call.target().type() == ValueType.INTEGER;
        Arithmetic arithmetic = new Arithmetic(call, staysWhole ? ValueType.BIG_NUMBER : type, staysWhole);
        Term result = expression.of(arithmetic, arithmetic.operand(A), arithmetic.operand(B));
        return staysWhole ? RoundingFormulas.toWhole(call, result, Rounding.HALF_CEILING) : result;
    }

    /** This one formula works in the type of its result. */
    private static Term remainder(Call call) {
        if (!call.target().type().isNumeric()) {
            throw call.refusal(
                    "needs a numeric value type, not " + call.target().type());
        }
        Arithmetic arithmetic = new Arithmetic(call, call.target().type(), false);
        return arithmetic.remainder(arithmetic.operand(A), arithmetic.operand(B));
    }

    /** From Integers into an Integer, Kettle takes the root of A * A + B / B, and existing results rest on that. */
    private static Term hypotenuse(Call call) {
        ValueType type = commonType(call, B);
        boolean asKettle = type == ValueType.INTEGER && call.target().type() == ValueType.INTEGER;
        Arithmetic arithmetic =
                new Arithmetic(call, type == ValueType.INTEGER && !asKettle ? ValueType.NUMBER : type, false);
        DoubleBinaryOperator squares = (x, y) -> x * x + (asKettle ? Math.signum(y * y) : y * y);
        return arithmetic.root(
                arithmetic.doubles(squares, call.operand(A, ValueType.NUMBER), call.operand(B, ValueType.NUMBER)));
    }
}
