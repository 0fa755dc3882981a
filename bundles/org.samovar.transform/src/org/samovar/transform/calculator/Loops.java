package org.samovar.transform.calculator;

import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.samovar.core.column.Batch;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.RowException;
import org.samovar.core.value.ValueType;

/**
 * Makes terms of row functions, for each kind of result. A row with a null operand gives null and never
 * reaches its function. A function refuses a row with an {@code ArithmeticException} or an {@code
 * IllegalArgumentException}.
 */
record Loops(Failure failure) {
    /** Gives the row function for one batch, so it may keep state that is not safe for threads. */
    @FunctionalInterface
    interface Kernel<F> {
        F over(Operands operands);
    }

    /** Gives a row function that adds one value to the result. */
    @FunctionalInterface
    interface Filler {
        IntConsumer over(Operands operands, ColumnBuilder result);
    }

    /** Words the refusal of a row for the user. */
    @FunctionalInterface
    interface Failure {
        RowException at(Batch batch, int row, RuntimeException cause);
    }

    Term longs(ValueType type, Kernel<IntToLongFunction> kernel, Term... terms) {
        return new Term(type, (batch, run) -> {
            Operands operands = Operands.compute(terms, batch, run);
            IntToLongFunction function = kernel.over(operands);
            boolean[] nulls = operands.nulls();
            long[] values = new long[batch.size()];
            each(batch, nulls, row -> values[row] = function.applyAsLong(row), _ -> {});
            return new LongColumn(values, nulls, values.length);
        });
    }

    Term mapLongs(ValueType type, LongUnaryOperator operation, Term a) {
        Kernel<IntToLongFunction> kernel = in -> {
            long[] x = in.longs(0);
            return row -> operation.applyAsLong(x[row]);
        };
        return longs(type, kernel, a);
    }

    Term combineLongs(ValueType type, LongBinaryOperator operation, Term a, Term b) {
        Kernel<IntToLongFunction> kernel = in -> {
            long[] x = in.longs(0);
            long[] y = in.longs(1);
            return row -> operation.applyAsLong(x[row], y[row]);
        };
        return longs(type, kernel, a, b);
    }

    Term doubles(Kernel<IntToDoubleFunction> kernel, Term... terms) {
        return new Term(ValueType.NUMBER, (batch, run) -> {
            Operands operands = Operands.compute(terms, batch, run);
            IntToDoubleFunction function = kernel.over(operands);
            boolean[] nulls = operands.nulls();
            double[] values = new double[batch.size()];
            each(batch, nulls, row -> values[row] = function.applyAsDouble(row), _ -> {});
            return new DoubleColumn(values, nulls, values.length);
        });
    }

    /** The function gives null, or an object of the class that the type names. */
    Term objects(ValueType type, Kernel<IntFunction<Object>> kernel, Term... terms) {
        Filler filler = (operands, result) -> {
            IntFunction<Object> function = kernel.over(operands);
            return row -> result.addValue(function.apply(row));
        };
        return filled(type, filler, terms);
    }

    Term mapText(UnaryOperator<String> function, Term text) {
        return objects(ValueType.STRING, in -> row -> function.apply(in.string(0, row)), text);
    }

    Term filled(ValueType type, Filler filler, Term... terms) {
        return new Term(type, (batch, run) -> {
            Operands operands = Operands.compute(terms, batch, run);
            ColumnBuilder result = ColumnBuilder.of(type, batch.size());
            each(batch, operands.nulls(), filler.over(operands, result), _ -> result.addNull());
            return result.build();
        });
    }

    private void each(Batch batch, boolean[] nulls, IntConsumer present, IntConsumer absent) {
        int row = 0;
        try {
            for (int size = batch.size(); row < size; row++) {
                if (nulls == null || !nulls[row]) {
                    present.accept(row);
                } else {
                    absent.accept(row);
                }
            }
        } catch (ArithmeticException | IllegalArgumentException e) {
            throw failure.at(batch, row, e);
        }
    }
}
