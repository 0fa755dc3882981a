package org.samovar.transform.group;

import java.math.BigDecimal;
import java.util.Arrays;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.DoubleBuilder;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongBuilder;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.column.RowException;
import org.samovar.core.convert.Quotients;

/** A sum or an average, in the subject's type. Numbers are added in the order of the rows, which fixes the rounding. */
abstract sealed class Sum implements Accumulator {
    private static final int COUNT = 0;
    private static final int TOTAL = 1;

    /** How many values each group has had, and their total if a word holds it. */
    final GroupWords words = new GroupWords(2);

    private final Subject subject;
    private final boolean average;
    private Batch converted;
    private Column convertedValues;

    private Sum(Subject subject, boolean average) {
        this.subject = subject;
        this.average = average;
    }

    static Sum of(Subject subject, boolean average) {
        return switch (subject.type()) {
            case INTEGER -> new OfLongs(subject, average);
            case BIG_NUMBER -> new OfDecimals(subject, average);
            default -> new OfDoubles(subject, average);
        };
    }

    abstract void addValues(Column values, int[] groups, int from, int to);

    abstract void quotient(int group, long divisor, ColumnBuilder out);

    @Override
    public void resize(int groups) {
        words.resize(groups);
    }

    @Override
    public final void add(Batch rows, int[] groups, int from, int to) {
        // A cumulative sum comes back for each row of a batch.
        if (rows != converted) {
            converted = rows;
            convertedValues = subject.values(rows);
        }
        addValues(convertedValues, groups, from, to);
    }

    @Override
    public final void result(int group, ColumnBuilder out) {
        long count = words.get(group, COUNT);
        if (count == 0) {
            out.addNull();
        } else {
            quotient(group, average ? count : 1, out);
        }
    }

    @Override
    public long bytes() {
        return words.bytes();
    }

    private static final class OfLongs extends Sum {
        private final String field;

        OfLongs(Subject subject, boolean average) {
            super(subject, average);
            field = subject.field().name();
        }

        @Override
        void addValues(Column values, int[] groups, int from, int to) {
            long[] longs = ((LongColumn) values).values();
            for (int row = from; row < to; row++) {
                if (!values.isNull(row)) {
                    long[] page = words.page(groups[row]);
                    int at = words.start(groups[row]);
                    long sum = page[at + TOTAL] + longs[row];
                    if (((page[at + TOTAL] ^ sum) & (longs[row] ^ sum)) < 0) {
                        throw new RowException(
                                row,
                                field,
                                "adding " + longs[row]
                                        + " makes the sum too large for an Integer. Make the field a BigNumber.");
                    }
                    page[at + TOTAL] = sum;
                    page[at + COUNT]++;
                }
            }
        }

        /** Only the cumulative average of integers is a Number. */
        @Override
        void quotient(int group, long divisor, ColumnBuilder out) {
            if (out instanceof LongBuilder longs) {
                longs.add(words.get(group, TOTAL) / divisor);
            } else {
                ((DoubleBuilder) out).add((double) words.get(group, TOTAL) / divisor);
            }
        }
    }

    private static final class OfDoubles extends Sum {

        OfDoubles(Subject subject, boolean average) {
            super(subject, average);
        }

        @Override
        void addValues(Column values, int[] groups, int from, int to) {
            double[] doubles = ((DoubleColumn) values).values();
            for (int row = from; row < to; row++) {
                if (!values.isNull(row)) {
                    long[] page = words.page(groups[row]);
                    int at = words.start(groups[row]);
                    page[at + TOTAL] =
                            Double.doubleToRawLongBits(Double.longBitsToDouble(page[at + TOTAL]) + doubles[row]);
                    page[at + COUNT]++;
                }
            }
        }

        @Override
        void quotient(int group, long divisor, ColumnBuilder out) {
            ((DoubleBuilder) out).add(Double.longBitsToDouble(words.get(group, TOTAL)) / divisor);
        }
    }

    private static final class OfDecimals extends Sum {
        private BigDecimal[] sums = {};

        OfDecimals(Subject subject, boolean average) {
            super(subject, average);
        }

        @Override
        public void resize(int groups) {
            super.resize(groups);
            sums = Arrays.copyOf(sums, groups);
        }

        @Override
        void addValues(Column values, int[] groups, int from, int to) {
            for (int row = from; row < to; row++) {
                if (((ObjectColumn) values).get(row) instanceof BigDecimal value) {
                    int group = groups[row];
                    sums[group] = words.page(group)[words.start(group) + COUNT]++ == 0 ? value : sums[group].add(value);
                }
            }
        }

        @Override
        void quotient(int group, long divisor, ColumnBuilder out) {
            BigDecimal sum = sums[group];
            out.addValue(divisor == 1 ? sum : Quotients.of(sum, BigDecimal.valueOf(divisor)));
        }

        @Override
        public long bytes() {
            return super.bytes() + 56L * sums.length;
        }
    }
}
