package org.samovar.core.convert;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Format;

/** How numbers are written: a mask, which may be blank, with a field's symbols in a locale. */
final class NumberStyle {
    private final String mask;
    private final Format.Symbols symbols;
    private final Locale locale;
    private volatile DecimalFormat prototype;

    NumberStyle(String mask, Format.Symbols symbols, Locale locale) {
        this.mask = mask;
        this.symbols = symbols;
        this.locale = locale;
    }

    String mask() {
        return mask;
    }

    Format.Symbols symbols() {
        return symbols;
    }

    Locale locale() {
        return locale;
    }

    /** A formatter for one thread. */
    DecimalFormat newFormat() {
        if (prototype == null) {
            prototype = build();
        }
        return (DecimalFormat) prototype.clone();
    }

    private DecimalFormat build() {
        DecimalFormat format = (DecimalFormat) NumberFormat.getInstance(locale);
        DecimalFormatSymbols chosen = format.getDecimalFormatSymbols();
        // Newer locale data gives some languages a typographic minus, which no data file has.
        chosen.setMinusSign('-');
        if (!symbols.currency().isEmpty()) {
            chosen.setCurrencySymbol(symbols.currency());
        }
        if (!symbols.grouping().isEmpty()) {
            chosen.setGroupingSeparator(symbols.grouping().charAt(0));
        }
        if (!symbols.decimal().isEmpty()) {
            chosen.setDecimalSeparator(symbols.decimal().charAt(0));
        }
        format.setDecimalFormatSymbols(chosen);
        if (!mask.isEmpty()) {
            try {
                format.applyPattern(mask);
            } catch (IllegalArgumentException e) {
                throw new SamovarException(
                        "'" + mask + "' is not a number mask such as #,##0.00. A mask always has . for the decimal"
                                + " symbol and , for the grouping symbol (" + e.getMessage() + ").",
                        e);
            }
        }
        return format;
    }
}
