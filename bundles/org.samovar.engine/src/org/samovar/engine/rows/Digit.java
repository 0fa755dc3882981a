package org.samovar.engine.rows;

/**
 * The highest bits in which some key words differ, taken as one small number. They may lie in three stretches, since
 * text such as decimal digits varies in only a few bits of each byte.
 */
record Digit(int highShift, int highMask, int middleShift, int middleMask, int lowShift, int lowMask) {
    private static final int STRETCHES = 3;

    /** Takes up to {@code most} of the bits that are set in {@code differing}. */
    static Digit of(long differing, int most) {
        int[] lowestBits = new int[STRETCHES];
        int[] widths = new int[STRETCHES];
        long left = differing;
        int width = 0;
        for (int i = 0; i < STRETCHES && left != 0 && width < most; i++) {
            int above = Long.numberOfLeadingZeros(left);
            widths[i] = Math.min(most - width, Long.numberOfLeadingZeros(~(left << above)));
            lowestBits[i] = 64 - above - widths[i];
            left &= (1L << lowestBits[i]) - 1;
            width += widths[i];
        }
        int belowHigh = widths[1] + widths[2];
        return new Digit(
                lowestBits[0] - belowHigh,
                (1 << widths[0]) - 1 << belowHigh,
                lowestBits[1] - widths[2],
                (1 << widths[1]) - 1 << widths[2],
                lowestBits[2],
                (1 << widths[2]) - 1);
    }

    /** How many values the digit has. */
    int radix() {
        return (highMask | middleMask | lowMask) + 1;
    }

    int in(long word) {
        return (int) (word >>> highShift) & highMask
                | (int) (word >>> middleShift) & middleMask
                | (int) (word >>> lowShift) & lowMask;
    }
}
