package org.samovar.core.convert;

import static org.samovar.core.convert.Shortcut.UNSURE;

import java.math.BigDecimal;
import java.util.Arrays;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.value.ValueType;

/** Shortcuts from text to numbers: a sign, digits, perhaps in thousands, and decimals. */
final class NumberReader {
    // A scanned number is one long: its digits, then five bits that count its decimals, then a bit for the sign.
    private static final int DIGITS_SHIFT = 6;
    private static final long MOST_DIGITS = Long.MAX_VALUE >> DIGITS_SHIFT;
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    private final NumberLayout layout;
    private final byte decimal;
    private final boolean plainSigns;
    private final boolean grouped;

    private NumberReader(NumberLayout layout) {
        this.layout = layout;
        decimal = layout.decimal();
        plainSigns = layout.positive().prefix().length == 0
                && Arrays.equals(layout.negative().prefix(), new byte[] {'-'})
                && layout.negative().suffix().length == 0;
        grouped = layout.groupSize() > 0;
    }

    /** Null if there is none for this style. */
    static Shortcut shortcut(NumberStyle style, ValueType type) {
        NumberLayout layout = NumberLayout.of(style);
        if (layout == null || layout.positive().suffix().length > 0) {
            return null;
        }
        NumberReader reader = new NumberReader(layout);
        return switch (type) {
            case INTEGER -> reader::integers;
            case NUMBER -> reader::doubles;
            default -> reader::bigNumbers;
        };
    }

    private Column integers(Column values) {
        BytesColumn text = (BytesColumn) values;
        byte[] data = text.data();
        int[] starts = text.starts();
        int[] ends = text.ends();
        long[] result = new long[text.size()];
        boolean[] nulls = null;
        for (int row = 0; row < result.length; row++) {
            long value = readInteger(data, starts[row], ends[row]);
            result[row] = value;
            if (value == UNSURE) {
                nulls = Shortcut.skip(nulls, row, result.length);
            }
        }
        return new LongColumn(result, nulls, result.length);
    }

    private Column doubles(Column values) {
        BytesColumn text = (BytesColumn) values;
        byte[] data = text.data();
        int[] starts = text.starts();
        int[] ends = text.ends();
        double[] result = new double[text.size()];
        boolean[] nulls = null;
        for (int row = 0; row < result.length; row++) {
            double value = toDouble(scan(data, starts[row], ends[row]));
            result[row] = value;
            if (Double.isNaN(value)) {
                nulls = Shortcut.skip(nulls, row, result.length);
            }
        }
        return new DoubleColumn(result, nulls, result.length);
    }

    private Column bigNumbers(Column values) {
        BytesColumn text = (BytesColumn) values;
        Object[] result = new Object[text.size()];
        for (int row = 0; row < result.length; row++) {
            long scanned = scan(text.data(), text.starts()[row], text.ends()[row]);
            if (scanned != UNSURE) {
                result[row] = BigDecimal.valueOf(signedDigits(scanned), decimals(scanned));
            }
        }
        return new ObjectColumn(result, result.length);
    }

    private long readInteger(byte[] data, int from, int to) {
        if (plainSigns && Digits.fitsWord(from, to)) {
            long word = Digits.word(data, from, to);
            if (Digits.others(word) == 0) {
                return Digits.value(word);
            }
        }
        return readLongInteger(data, from, to);
    }

    private long readLongInteger(byte[] data, int from, int to) {
        if (!plainSigns || from == to) {
            return scanInteger(data, from, to);
        }
        int first = data[from] == '-' ? from + 1 : from;
        long value = 0;
        for (int at = first; at < to; at++) {
            int digit = data[at] - '0';
            if (digit < 0 || digit > 9) {
                return scanInteger(data, from, to);
            }
            value = 10 * value + digit;
        }
        // Nineteen digits fit in 64 bits, so an overflow shows in the sign.
        if (first == to || to - first > 19 || value < 0) {
            return UNSURE;
        }
        return first == from ? value : -value;
    }

    private long scanInteger(byte[] data, int from, int to) {
        long scanned = scan(data, from, to);
        return scanned == UNSURE ? UNSURE : signedDigits(scanned) / Powers.ofLong(decimals(scanned));
    }

    /** NaN if unsure. One division of two exact doubles is rounded correctly. */
    private static double toDouble(long scanned) {
        if (scanned == UNSURE) {
            return Double.NaN;
        }
        long digits = scanned >> DIGITS_SHIFT;
        double power = Powers.ofDouble(decimals(scanned));
        double value = digits <= EXACT_IN_DOUBLE ? digits / power : divide(digits, power);
        return (scanned & 1) == 0 ? value : -value;
    }

    /** Corrects the quotient by its exact remainder, and gives NaN if that lands too near a tie. */
    private static double divide(long digits, double power) {
        double rounded = digits;
        double quotient = rounded / power;
        double correction = (Math.fma(-quotient, power, rounded) + (digits - (long) rounded)) / power;
        double result = quotient + correction * (1 + 1e-9);
        return result == quotient + correction * (1 - 1e-9) ? result : Double.NaN;
    }

    private static long signedDigits(long scanned) {
        return (scanned & 1) == 0 ? scanned >> DIGITS_SHIFT : -(scanned >> DIGITS_SHIFT);
    }

    private static int decimals(long scanned) {
        return (int) scanned >> 1 & 31;
    }

    private long scan(byte[] data, int from, int to) {
        if (from == to) {
            return UNSURE;
        }
        if (!plainSigns) {
            return scanPrefixed(data, from, to);
        }
        int negative = data[from] == '-' ? 1 : 0;
        return scanDigits(data, from + negative, to, negative);
    }

    /** Where both prefixes fit, DecimalFormat takes the longer. */
    private long scanPrefixed(byte[] data, int from, int to) {
        byte[] plus = layout.positive().prefix();
        byte[] minus = layout.negative().prefix();
        boolean positive = startsWith(data, from, to, plus);
        if (startsWith(data, from, to, minus) && (!positive || minus.length > plus.length)) {
            return layout.negative().suffix().length > 0 ? UNSURE : scanDigits(data, from + minus.length, to, 1);
        }
        return positive ? scanDigits(data, from + plus.length, to, 0) : UNSURE;
    }

    private long scanDigits(byte[] data, int from, int to, int negative) {
        if (Digits.fitsWord(from, to)) {
            long word = Digits.word(data, from, to);
            long others = Digits.others(word);
            if (others == 0) {
                return pack(Digits.value(word), to - from, 0, negative);
            }
            int decimals = Long.numberOfLeadingZeros(others) / Byte.SIZE;
            if (Long.bitCount(others) == 1 && data[to - 1 - decimals] == decimal) {
                long beforePoint = (others >>> 7) - 1;
                long joined = (word & beforePoint) << Byte.SIZE | word & ~beforePoint << Byte.SIZE;
                return pack(Digits.value(joined), to - from - 1, decimals, negative);
            }
        }
        return scanEachDigit(data, from, to, negative);
    }

    private long scanEachDigit(byte[] data, int from, int to, int negative) {
        long digits = 0;
        int point = -1;
        for (int at = from; at < to; at++) {
            int digit = data[at] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = 10 * digits + digit;
            } else if (data[at] == decimal && point < 0) {
                point = at;
            } else {
                return grouped && point < 0 ? scanThousands(data, from, at, to, digits, negative) : UNSURE;
            }
        }
        int count = point < 0 ? to - from : to - from - 1;
        return pack(digits, count, point < 0 ? 0 : to - point - 1, negative);
    }

    /** Goes on from the first grouping symbol. */
    private long scanThousands(byte[] data, int from, int at, int to, long digits, int negative) {
        byte[] grouping = layout.grouping();
        int count = at - from;
        if (count == 0 || count > 3 || data[from] == '0') {
            return UNSURE;
        }
        while (at < to && data[at] != decimal) {
            int group = at + grouping.length;
            int value = startsWith(data, at, to - 3, grouping) ? Digits.read(data, group, 3) : -1;
            if (value < 0) {
                return UNSURE;
            }
            digits = 1000 * digits + value;
            count += 3;
            at = group + 3;
        }
        int decimals = Math.max(0, to - at - 1);
        int fraction = decimals > 9 ? -1 : Digits.read(data, at + 1, decimals);
        return fraction < 0
                ? UNSURE
                : pack(digits * Powers.ofLong(decimals) + fraction, count + decimals, decimals, negative);
    }

    private static long pack(long digits, int count, int decimals, int negative) {
        if (count == 0 || count > Powers.LAST_LONG || digits > MOST_DIGITS) {
            return UNSURE;
        }
        return digits << DIGITS_SHIFT | decimals << 1 | negative;
    }

    private static boolean startsWith(byte[] data, int from, int to, byte[] prefix) {
        boolean same = to - from >= prefix.length;
        for (int i = 0; same && i < prefix.length; i++) {
            same = data[from + i] == prefix[i];
        }
        return same;
    }
}
