package org.samovar.transform.group;

import java.math.BigDecimal;
import java.util.function.Function;
import org.samovar.core.column.Batch;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.Workspace;

/**
 * One field of a grouping step's output, and how to compute it.
 *
 * @param inPlaceOfNull what a result of null becomes, or null
 */
record Measure(Field field, Function<Workspace, Accumulator> start, Object inPlaceOfNull) {

    /** Carries a field of each group's first or last row. */
    static Measure carrying(Schema input, int index, boolean last, Conversions conversions) {
        Field field = input.field(index);
        Subject subject = Subject.of(index, field, field.type(), conversions);
        return new Measure(field, _ -> new Pick(subject, last, true), null);
    }

    Measure alwaysNull() {
        return new Measure(field, _ -> new NoValue(), null);
    }

    /** What KETTLE_AGGREGATION_ALL_NULLS_ARE_ZERO asks for. */
    Measure zeroForNull() {
        Object zero = switch (field.type()) {
            case INTEGER -> Long.valueOf(0);
            case NUMBER -> Double.valueOf(0);
            case BIG_NUMBER -> BigDecimal.ZERO;
            case STRING -> "";
            default -> null;
        };
        return new Measure(field, start, field.isLazy() && field.type().isNumeric() ? "0" : zero);
    }

    private static final class NoValue implements Accumulator {
        @Override
        public void resize(int groups) {}

        @Override
        public void add(Batch rows, int[] groups, int from, int to) {}

        @Override
        public void result(int group, ColumnBuilder out) {
            out.addNull();
        }

        @Override
        public long bytes() {
            return 0;
        }
    }
}
