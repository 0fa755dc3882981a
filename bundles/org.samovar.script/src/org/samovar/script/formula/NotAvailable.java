package org.samovar.script.formula;

/** The error that a null operand gives. A formula that ends in it gives null. */
final class NotAvailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NotAvailable() {
        super("No value is available.", null, false, false);
    }

    static Object unless(Object value) {
        if (value == null) {
            throw new NotAvailable();
        }
        return value;
    }
}
