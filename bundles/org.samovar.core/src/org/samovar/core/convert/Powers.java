package org.samovar.core.convert;

/** The powers of ten that a long or a double holds exactly. */
final class Powers {
    static final int LAST_LONG = 18;
    static final int LAST_DOUBLE = 22;

    private static final long[] LONGS = new long[LAST_LONG + 1];
    private static final double[] DOUBLES = new double[LAST_DOUBLE + 1];

    static {
        for (int i = 0; i < DOUBLES.length; i++) {
            DOUBLES[i] = i == 0 ? 1 : 10 * DOUBLES[i - 1];
        }
        for (int i = 0; i < LONGS.length; i++) {
            LONGS[i] = (long) DOUBLES[i];
        }
    }

    private Powers() {}

    static long ofLong(int exponent) {
        return LONGS[exponent];
    }

    static double ofDouble(int exponent) {
        return DOUBLES[exponent];
    }
}
