package org.samovar.core.convert;

import static org.samovar.core.convert.Shortcut.UNSURE;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.value.ValueType;

/**
 * Shortcuts from numbers to text. A buffer is filled from its end, last row and last digit first, so that no digits need
 * counting.
 */
final class NumberWriter {
    /** Decimal numbers of up to fifteen digits all have doubles of their own. */
    private static final double DISTINCT_UNITS = 1e15;

    private static final int LONG_DIGITS = 19;

    private final NumberLayout layout;
    private final int leastDecimals;
    private final int mostDecimals;
    private final int leastWhole;
    private final boolean plain;
    private final int widest;

    private NumberWriter(NumberLayout layout) {
        this.layout = layout;
        leastDecimals = layout.places().leastDecimals();
        mostDecimals = layout.places().mostDecimals();
        leastWhole = layout.places().leastWhole();
        plain = width(layout.positive()) == 0 && layout.groupSize() == 0;
        int whole = Math.max(LONG_DIGITS, leastWhole);
        int symbols = layout.groupSize() == 0 ? 1 : 1 + whole / layout.groupSize() * layout.grouping().length;
        int decimals = Math.max(leastDecimals, Math.min(mostDecimals, Powers.LAST_DOUBLE));
        widest = Math.max(width(layout.positive()), width(layout.negative())) + whole + symbols + decimals;
    }

    /** Null if there is none for this style. */
    static Shortcut shortcut(NumberStyle style, ValueType type) {
        NumberLayout layout = NumberLayout.of(style);
        if (layout == null) {
            return null;
        }
        NumberWriter writer = new NumberWriter(layout);
        return switch (type) {
            case INTEGER -> writer::integers;
            case NUMBER -> writer::doubles;
            default -> writer::bigNumbers;
        };
    }

    private static int width(NumberLayout.Affixes affixes) {
        return affixes.prefix().length + affixes.suffix().length;
    }

    private Column integers(Column column) {
        long[] values = ((LongColumn) column).values();
        boolean onlyDigits = plain && leastDecimals == 0 && !layout.places().alwaysPoint();
        int least = Math.max(1, leastWhole);
        Text text = new Text(column.size(), widest);
        for (int row = column.size() - 1; row >= 0; row--) {
            long value = values[row];
            if (column.isNull(row) || value == Long.MIN_VALUE) {
                text.skip(row);
            } else if (onlyDigits && value >= 0) {
                text.add(row, writeWhole(text.data, text.end, value, least));
            } else {
                text.add(row, write(text.data, text.end, value < 0, Math.abs(value), 0));
            }
        }
        return text.build();
    }

    private Column doubles(Column column) {
        double[] values = ((DoubleColumn) column).values();
        Text text = new Text(column.size(), widest);
        for (int row = column.size() - 1; row >= 0; row--) {
            int start = column.isNull(row) ? -1 : writeDouble(text.data, text.end, values[row]);
            if (start < 0) {
                text.skip(row);
            } else {
                text.add(row, start);
            }
        }
        return text.build();
    }

    private Column bigNumbers(Column column) {
        Text text = new Text(column.size(), widest);
        for (int row = column.size() - 1; row >= 0; row--) {
            BigDecimal value = (BigDecimal) ((ObjectColumn) column).get(row);
            BigDecimal rounded = value == null || Math.abs((long) value.scale()) > Powers.LAST_DOUBLE
                    ? null
                    : value.setScale(Math.max(0, Math.min(value.scale(), mostDecimals)), RoundingMode.HALF_EVEN);
            if (rounded == null || rounded.precision() > Powers.LAST_LONG) {
                text.skip(row);
            } else {
                long units = Math.abs(rounded.scaleByPowerOfTen(rounded.scale()).longValue());
                text.add(row, write(text.data, text.end, value.signum() < 0, units, rounded.scale()));
            }
        }
        return text.build();
    }

    /** Returns where the text starts, or -1 if unsure. */
    private int writeDouble(byte[] out, int end, double value) {
        double magnitude = Math.abs(value);
        int scale = Math.min(mostDecimals, Powers.LAST_DOUBLE);
        while (scale > 0 && magnitude * Powers.ofDouble(scale) >= DISTINCT_UNITS) {
            scale--;
        }
        long units = scale == mostDecimals ? round(magnitude, scale) : exactUnits(magnitude, scale);
        return units == UNSURE ? -1 : write(out, end, Double.doubleToRawLongBits(value) < 0, units, scale);
    }

    /** Rounds half to even on the exact binary value. Only a product that looks like a tie needs its error. */
    private static long round(double magnitude, int scale) {
        double power = Powers.ofDouble(scale);
        double scaled = magnitude * power;
        double units = Math.rint(scaled);
        if (Math.abs(scaled - units) == 0.5) {
            // DecimalFormat has a rule of its own for 5.0E-4 and the like.
            if (units == 0 && scale >= 3) {
                return UNSURE;
            }
            double error = Math.fma(magnitude, power, -scaled);
            units = error == 0 ? units : scaled + Math.copySign(0.5, error);
        }
        return scaled < DISTINCT_UNITS ? (long) units : UNSURE;
    }

    /** With room for more decimals than a double has, DecimalFormat prints the shortest digits that identify it. */
    private static long exactUnits(double magnitude, int scale) {
        double units = Math.rint(magnitude * Powers.ofDouble(scale));
        return units <= DISTINCT_UNITS && units / Powers.ofDouble(scale) == magnitude ? (long) units : UNSURE;
    }

    /** Writes {@code units} with {@code scale} decimals before {@code end}, and returns where the text starts. */
    private int write(byte[] out, int end, boolean negative, long units, int scale) {
        if (plain && !negative) {
            return writeDigits(out, end, units, scale);
        }
        NumberLayout.Affixes affixes = negative ? layout.negative() : layout.positive();
        return put(out, writeDigits(out, put(out, end, affixes.suffix()), units, scale), affixes.prefix());
    }

    private int writeDigits(byte[] out, int end, long units, int scale) {
        while (scale - 4 >= leastDecimals && units % 10_000 == 0) {
            units /= 10_000;
            scale -= 4;
        }
        while (scale > leastDecimals && Digits.tenth(units) * 10 == units) {
            units = Digits.tenth(units);
            scale--;
        }
        int at = end;
        for (int zeros = leastDecimals - scale; zeros > 0; zeros--) {
            out[--at] = '0';
        }
        long whole = Digits.writeLast(out, at, units, scale);
        at -= scale;
        int least = at < end ? leastWhole : Math.max(1, leastWhole);
        if (at < end || layout.places().alwaysPoint()) {
            out[--at] = layout.decimal();
        }
        return layout.groupSize() == 0 ? writeWhole(out, at, whole, least) : writeGroups(out, at, whole, least);
    }

    private static int writeWhole(byte[] out, int end, long whole, int least) {
        int at = end;
        for (; whole >= Digits.WORD_LIMIT; whole /= Digits.WORD_LIMIT) {
            Digits.writeWord(out, at, whole % Digits.WORD_LIMIT);
            at -= Long.BYTES;
        }
        at -= Digits.writeWord(out, at, whole);
        while (end - at < least) {
            out[--at] = '0';
        }
        return at;
    }

    private int writeGroups(byte[] out, int end, long whole, int least) {
        int size = layout.groupSize();
        while (least > size || size <= Powers.LAST_LONG && whole >= Powers.ofLong(size)) {
            whole = Digits.writeLast(out, end, whole, size);
            end = put(out, end - size, layout.grouping());
            least -= size;
        }
        return writeWhole(out, end, whole, least);
    }

    private static int put(byte[] out, int end, byte[] bytes) {
        for (int i = bytes.length - 1; i >= 0; i--) {
            out[--end] = bytes[i];
        }
        return end;
    }

    /** A column that grows towards the start of its buffer, where there is room to write a whole word. */
    private static final class Text {
        private final byte[] data;
        private final int[] starts;
        private final int[] ends;
        private boolean[] nulls;
        private int end;

        Text(int size, int widest) {
            data = new byte[Long.BYTES + Math.multiplyExact(size, widest)];
            starts = new int[size];
            ends = new int[size];
            end = data.length;
        }

        void add(int row, int start) {
            starts[row] = start;
            ends[row] = end;
            end = start;
        }

        void skip(int row) {
            nulls = Shortcut.skip(nulls, row, starts.length);
        }

        BytesColumn build() {
            return new BytesColumn(data, starts, ends, nulls, starts.length);
        }
    }
}
