package org.samovar.core.convert;

/** What a conversion means, for one value that is not null. One thread uses it at a time. */
@FunctionalInterface
interface ValueRule {
    Object apply(Object value) throws BadValue;

    /** A value that cannot be converted. The message says what was expected; the caller adds the value. */
    final class BadValue extends Exception {
        private static final long serialVersionUID = 1L;

        BadValue(String expectation) {
            super(expectation, null, false, false);
        }
    }
}
