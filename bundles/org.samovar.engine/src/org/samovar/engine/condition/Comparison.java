package org.samovar.engine.condition;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.RowException;
import org.samovar.core.column.Utf8;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.Keys;

/**
 * The relations of order. The right side is converted to the left side's type, unless that would cut its fraction off.
 * Two nulls are equal and any value is greater than null, yet null is never less than anything.
 */
final class Comparison implements RowTest {
    private static final int BELOW = 1;
    private static final int SAME = 2;
    private static final int ABOVE = 4;

    private final Side left;
    private final Side right;
    private final Converter leftConverter;
    private final Converter rightConverter;
    private final Conversions conversions;
    private final int accepted;
    private final boolean nullFails;

    /** Null where the values compare as they are stored. */
    private final Keys keys;

    Comparison(Relation relation, Side left, Side right, Conversions conversions) {
        this.left = left;
        this.right = right;
        this.conversions = conversions;
        ValueType other = right.field().type();
        ValueType type = left.field().type() == ValueType.INTEGER && other.isNumeric()
                ? other
                : left.field().type();
        leftConverter = conversions.converter(left.field(), type);
        // Between two fields of one type, the left one's trimming holds for both.
        rightConverter = other == left.field().type() ? leftConverter : conversions.converter(right.field(), type);
        accepted = acceptedOrders(relation);
        nullFails = relation == Relation.LESS || relation == Relation.AT_MOST;
        keys = keysFor(type, left.field(), conversions);
    }

    private static int acceptedOrders(Relation relation) {
        return switch (relation) {
            case NOT_EQUAL -> BELOW | ABOVE;
            case LESS -> BELOW;
            case AT_MOST -> BELOW | SAME;
            case GREATER -> ABOVE;
            case AT_LEAST -> SAME | ABOVE;
            default -> SAME;
        };
    }

    /** A descending sort upstream does not turn a comparison around. */
    private static Keys keysFor(ValueType type, Field field, Conversions conversions) {
        Ordering ordering = new Ordering(
                false, field.ordering().ignoreCase(), field.ordering().collatorStrength());
        boolean asStored = switch (type) {
            case INTEGER, DATE, BOOLEAN, NUMBER -> true;
            case STRING -> !ordering.ignoreCase() && ordering.collatorStrength() == Ordering.NO_COLLATOR;
            default -> false;
        };
        return asStored
                ? null
                : new Keys(Schema.of(field.withType(type).withOrdering(ordering)), new int[1], conversions);
    }

    @Override
    public boolean[] test(Batch batch) {
        Column a = leftConverter.convert(left.values(batch));
        boolean[] aNulls = left.nulls(batch, conversions);
        Column b = rightConverter.convert(right.values(batch), (row, field, problem) -> {
            int needed = right.isConstant() ? firstCompared(aNulls) : row;
            if (!(nullFails && aNulls[needed])) {
                throw new RowException(needed, field, problem);
            }
        });
        boolean[] flags = new boolean[batch.size()];
        if (keys != null) {
            compareKeys(keys.encode(Batch.of(a.size(), a)), keys.encode(Batch.of(b.size(), b)), flags);
        } else if (a instanceof BytesColumn text) {
            compareText(text, (BytesColumn) b, flags);
        } else if (a instanceof LongColumn longs) {
            compareLongs(longs.values(), ((LongColumn) b).values(), flags);
        } else {
            compareDoubles(((DoubleColumn) a).values(), ((DoubleColumn) b).values(), flags);
        }
        settleNulls(aNulls, right.nulls(batch, conversions), b, flags);
        return flags;
    }

    private int firstCompared(boolean[] leftNulls) {
        int row = 0;
        while (nullFails && row < leftNulls.length - 1 && leftNulls[row]) {
            row++;
        }
        return row;
    }

    private boolean accepts(int order) {
        return (accepted & 1 << Integer.signum(order) + 1) != 0;
    }

    private void compareLongs(long[] a, long[] b, boolean[] flags) {
        int stride = right.stride();
        for (int row = 0; row < flags.length; row++) {
            flags[row] = accepts(Long.compare(a[row], b[row * stride]));
        }
    }

    private void compareDoubles(double[] a, double[] b, boolean[] flags) {
        int stride = right.stride();
        for (int row = 0; row < flags.length; row++) {
            flags[row] = accepts(Double.compare(a[row], b[row * stride]));
        }
    }

    private void compareText(BytesColumn a, BytesColumn b, boolean[] flags) {
        int stride = right.stride();
        boolean anyOrderWillDo = accepts(-1) == accepts(1);
        for (int row = 0; row < flags.length; row++) {
            int at = row * stride;
            int order = anyOrderWillDo ? a.length(row) - b.length(at) : 0;
            if (order == 0) {
                order = Utf8.compare(a.data(), a.starts()[row], a.ends()[row], b.data(), b.starts()[at], b.ends()[at]);
            }
            flags[row] = accepts(order);
        }
    }

    private void compareKeys(BytesColumn a, BytesColumn b, boolean[] flags) {
        for (int row = 0; row < flags.length; row++) {
            flags[row] = accepts(Keys.compare(a, row, b, row * right.stride()));
        }
    }

    private void settleNulls(boolean[] aNulls, boolean[] bNulls, Column converted, boolean[] flags) {
        int stride = right.stride();
        for (int row = 0; row < flags.length; row++) {
            boolean bIsNull = bNulls[row * stride] || converted.isNull(row * stride);
            if (aNulls[row]) {
                flags[row] = !nullFails && accepts(bIsNull ? 0 : -1);
            } else if (bIsNull) {
                flags[row] = accepts(1);
            }
        }
    }
}
