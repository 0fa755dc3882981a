package org.samovar.core.convert;

import java.time.Instant;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;

/** Shortcuts from dates and timestamps to text. Each row has a slot that already holds the template. */
final class DateWriter {
    private static final int LONGEST_OFFSET = "+02:00".length();

    private final DateLayout layout;
    private final CivilTime time;
    private final int length;
    private final int slot;
    private final int yearAt;
    private final int monthAt;
    private final int dayAt;
    private final boolean shortYear;
    private final boolean hasTime;
    private final boolean padded;

    private DateWriter(DateLayout layout, CivilTime time) {
        this.layout = layout;
        this.time = time;
        length = layout.template().length;
        slot = layout.offset() == DateLayout.Offset.NONE ? length : length + LONGEST_OFFSET;
        yearAt = layout.place(DateLayout.YEAR);
        monthAt = layout.place(DateLayout.MONTH);
        dayAt = layout.place(DateLayout.DAY);
        shortYear = layout.width(DateLayout.YEAR) == 2;
        hasTime = layout.hasTime();
        padded = layout.isPadded();
    }

    /** Null if there is none for this style. */
    static Shortcut shortcut(DateStyle style, boolean timestamp) {
        DateLayout layout = DateLayout.of(style, timestamp);
        return layout == null ? null : new DateWriter(layout, style.time())::print;
    }

    private Column print(Column column) {
        int size = column.size();
        byte[] out = templates(size);
        int[] starts = new int[size];
        int[] ends = new int[size];
        boolean[] nulls = null;
        for (int row = 0; row < size; row++) {
            int start = row * slot;
            int end = start;
            if (!column.isNull(row)) {
                end = column instanceof LongColumn dates
                        ? write(out, start, dates.get(row))
                        : writeTimestamp(out, start, (Instant) ((ObjectColumn) column).get(row));
            }
            starts[row] = start;
            ends[row] = end;
            if (end == start) {
                nulls = Shortcut.skip(nulls, row, size);
            }
        }
        return new BytesColumn(out, starts, ends, nulls, size);
    }

    private byte[] templates(int size) {
        byte[] out = new byte[Math.multiplyExact(Math.max(1, size), slot)];
        System.arraycopy(layout.template(), 0, out, 0, length);
        for (long filled = slot; filled < out.length; filled *= 2) {
            System.arraycopy(out, 0, out, (int) filled, (int) Math.min(filled, out.length - filled));
        }
        return out;
    }

    private int writeTimestamp(byte[] out, int start, Instant value) {
        if (layout.hasLongFraction()) {
            int width = layout.width(DateLayout.FRACTION);
            int end = start + layout.place(DateLayout.FRACTION) + width;
            Digits.writeLast(out, end, TimestampRules.decimals(value.getNano(), width), width);
        }
        return write(out, start, value.toEpochMilli());
    }

    /** Returns where the text ends, which is {@code start} if unsure. */
    private int write(byte[] out, int start, long instant) {
        long local = time.toLocal(instant);
        if (!CivilTime.covers(local)) {
            return start;
        }
        int day = CivilTime.dayOf(local);
        writeDate(out, start, CivilTime.dateOf(day));
        if (hasTime) {
            writeTime(out, start, (int) (local - day * CivilTime.MILLIS_PER_DAY));
        }
        int end = padded ? start + length : layout.narrow(out, start);
        return slot == length ? end : writeOffset(out, end, (int) (local - instant));
    }

    private void writeDate(byte[] out, int start, int date) {
        if (yearAt >= 0) {
            int year = CivilTime.yearOf(date);
            int century = year / 100;
            Digits.writePair(out, start + yearAt, century);
            Digits.writePair(out, start + yearAt + (shortYear ? 0 : 2), year - 100 * century);
        }
        if (monthAt >= 0) {
            Digits.writePair(out, start + monthAt, CivilTime.monthOf(date));
        }
        if (dayAt >= 0) {
            Digits.writePair(out, start + dayAt, CivilTime.dayOfMonthOf(date));
        }
    }

    private void writeTime(byte[] out, int start, int millis) {
        int seconds = millis / 1000;
        int minutes = seconds / 60;
        writePair(out, start, DateLayout.HOUR, minutes / 60);
        writePair(out, start, DateLayout.MINUTE, minutes % 60);
        writePair(out, start, DateLayout.SECOND, seconds - 60 * minutes);
        if (layout.width(DateLayout.FRACTION) == 3) {
            Digits.writeLast(out, start + layout.place(DateLayout.FRACTION) + 3, millis - 1000 * seconds, 3);
        }
    }

    private void writePair(byte[] out, int start, int part, int value) {
        int place = layout.place(part);
        if (place >= 0) {
            Digits.writePair(out, start + place, value);
        }
    }

    private int writeOffset(byte[] out, int at, int offset) {
        boolean iso = layout.offset() == DateLayout.Offset.ISO;
        if (iso && offset == 0) {
            out[at] = 'Z';
            return at + 1;
        }
        int minutes = offset / 60_000;
        int end = at + (iso ? 6 : 5);
        out[at] = (byte) (minutes < 0 ? '-' : '+');
        out[at + 3] = ':';
        Digits.writePair(out, at + 1, Math.abs(minutes) / 60);
        Digits.writePair(out, end - 2, Math.abs(minutes) % 60);
        return end;
    }
}
