package org.samovar.transform.calculator;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The ways to round, in the order of Kettle's codes. A Number is rounded by its decimal value, so 1.005 is a tie. */
enum Rounding {
    HALF_CEILING,
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN;

    private static final Rounding[] BY_CODE = values();
    private static final int MOST_PLACES = 10_000;
    private static final double[] POWERS = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};

    /** Below this, a whole number and a half have at most 15 digits, which a double tells apart. */
    private static final double EXACT_BELOW = 1e14;

    static Rounding withCode(long code) {
        if (code < -1 || code > HALF_EVEN.code()) {
            throw new IllegalArgumentException("the rounding mode must be a number from -1 to 6");
        }
        return BY_CODE[(int) code + 1];
    }

    long code() {
        return ordinal() - 1;
    }

    BigDecimal round(BigDecimal value, long places) {
        if (places < -MOST_PLACES || places > MOST_PLACES) {
            throw new IllegalArgumentException("at most " + MOST_PLACES + " places can be asked for");
        }
        Rounding mode = this != HALF_CEILING ? this : value.signum() < 0 ? HALF_DOWN : HALF_UP;
        return value.setScale((int) places, RoundingMode.valueOf(mode.name()));
    }

    long round(long value, long places) {
        return places >= 0 ? value : round(BigDecimal.valueOf(value), places).longValueExact();
    }

    double round(double value, long places) {
        double size = Math.abs(value);
        if (places < 0 || places >= POWERS.length || !(size * POWERS[(int) places] < EXACT_BELOW)) {
            return Double.isFinite(value)
                    ? round(BigDecimal.valueOf(value), places).doubleValue()
                    : value;
        }
        // Dividing two exact doubles gives the double that their decimal quotient stands for.
        double power = POWERS[(int) places];
        double units = Math.rint(size * power);
        if (units / power != size) {
            units -= units / power > size ? 1 : 0;
            units += goesOutward(value < 0, Double.compare(size, (units + 0.5) / power), units) ? 1 : 0;
        }
        return units == 0 ? 0 : Math.copySign(units / power, value);
    }

    private boolean goesOutward(boolean negative, int againstTie, double units) {
        return switch (this) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> !negative;
            case FLOOR -> negative;
            case HALF_UP -> againstTie >= 0;
            case HALF_DOWN -> againstTie > 0;
            case HALF_CEILING -> againstTie > 0 || againstTie == 0 && !negative;
            case HALF_EVEN -> againstTie > 0 || againstTie == 0 && ((long) units & 1) == 1;
        };
    }
}
