package org.samovar.core.value;

/**
 * How a field's values turn into text and back. Blank text stands for the default.
 *
 * @param padded whether printed text is padded or cut to the field's length
 * @param lenientNumbers whether text after a number is ignored rather than refused
 */
public record Format(
        String mask, Symbols symbols, Dates dates, Trim trim, String encoding, boolean padded, boolean lenientNumbers) {
    public static final Format DEFAULT =
            new Format("", new Symbols("", "", ""), new Dates(false, "", ""), Trim.NONE, "", false, false);

    /** Replacements for the locale's symbols. */
    public record Symbols(String decimal, String grouping, String currency) {}

    /** The locale and zone as Kettle's XML spells them, and whether 31 February rolls over into March. */
    public record Dates(boolean lenient, String locale, String zone) {}

    public Format withMask(String value) {
        return new Format(value, symbols, dates, trim, encoding, padded, lenientNumbers);
    }

    public Format withSymbols(String decimal, String grouping, String currency) {
        Symbols value = new Symbols(decimal, grouping, currency);
        return new Format(mask, value, dates, trim, encoding, padded, lenientNumbers);
    }

    public Format withDates(Dates value) {
        return new Format(mask, symbols, value, trim, encoding, padded, lenientNumbers);
    }

    public Format withTrim(Trim value) {
        return new Format(mask, symbols, dates, value, encoding, padded, lenientNumbers);
    }

    public Format withEncoding(String value) {
        return new Format(mask, symbols, dates, trim, value, padded, lenientNumbers);
    }

    public Format withPadded(boolean value) {
        return new Format(mask, symbols, dates, trim, encoding, value, lenientNumbers);
    }

    public Format withLenientNumbers(boolean value) {
        return new Format(mask, symbols, dates, trim, encoding, padded, value);
    }
}
