package org.samovar.core.convert;

import java.math.BigDecimal;
import java.math.MathContext;

/** Divides big numbers. */
public final class Quotients {
    private Quotients() {}

    /** The exact quotient if it ends, and otherwise 34 digits of it. */
    public static BigDecimal of(BigDecimal x, BigDecimal y) {
        // A quotient that ends has no more digits than this.
        BigDecimal quotient = x.divide(y, new MathContext(x.precision() + 10 * y.precision() / 3 + 1));
        return quotient.multiply(y).compareTo(x) == 0 ? quotient : x.divide(y, MathContext.DECIMAL128);
    }
}
