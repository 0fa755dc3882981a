package org.samovar.core.convert;

import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Set;
import org.samovar.core.value.Format;

/**
 * A number mask without exponent, percent, currency or quotes, taken apart for the shortcuts.
 *
 * @param groupSize 0 if digits are not grouped
 */
record NumberLayout(Affixes positive, Affixes negative, Places places, byte decimal, byte[] grouping, int groupSize) {

    private static final String DIGIT_PART = "#0,.";
    private static final String UNKNOWN_PARTS = "'%\u2030\u00A4E123456789";
    private static final int LONGEST_MASK = 200;
    private static final Set<String> ENGLISH_COUNTRIES = Set.of("", "US", "GB", "CA", "AU", "IE", "NZ");

    /** The text before and after the digits. */
    record Affixes(byte[] prefix, byte[] suffix) {}

    /** How many digits are printed on each side of the point, and whether it shows without decimals. */
    record Places(int leastWhole, int leastDecimals, int mostDecimals, boolean alwaysPoint) {}

    private record Notation(String mask, char decimal, char grouping) {}

    /** Null if only DecimalFormat knows this style. */
    static NumberLayout of(NumberStyle style) {
        Notation local = notationOf(style.locale());
        if (local == null) {
            return null;
        }
        Format.Symbols own = style.symbols();
        char decimal = own.decimal().isEmpty() ? local.decimal : own.decimal().charAt(0);
        char grouping =
                own.grouping().isEmpty() ? local.grouping : own.grouping().charAt(0);
        String mask = style.mask().isEmpty() ? local.mask : style.mask();
        boolean known = mask.length() <= LONGEST_MASK
                && find(mask, 0, UNKNOWN_PARTS, true) == mask.length()
                && decimal < 0x80
                && !Character.isLetterOrDigit(decimal)
                && !Character.isLetterOrDigit(grouping)
                && !Character.isSurrogate(grouping);
        return known ? parse(new Notation(mask, decimal, grouping)) : null;
    }

    /** English is answered here, since loading the locale data takes longer than a small run. */
    private static Notation notationOf(Locale locale) {
        if (locale.getLanguage().equals("en")
                && ENGLISH_COUNTRIES.contains(locale.getCountry())
                && locale.getVariant().isEmpty()
                && !locale.hasExtensions()) {
            return new Notation("#,##0.###", '.', ',');
        }
        DecimalFormat format = (DecimalFormat) DecimalFormat.getInstance(locale);
        DecimalFormatSymbols symbols = format.getDecimalFormatSymbols();
        if (symbols.getZeroDigit() != '0') {
            return null;
        }
        return new Notation(format.toPattern(), symbols.getDecimalSeparator(), symbols.getGroupingSeparator());
    }

    private static NumberLayout parse(Notation notation) {
        String[] halves = notation.mask.split(";", -1);
        String[] plus = split(halves[0]);
        String[] minus = halves.length == 2 ? split(halves[1]) : plus;
        Places places = plus == null || minus == null || halves.length > 2 ? null : placesOf(plus[1]);
        if (places == null) {
            return null;
        }
        boolean unsigned = minus[0].equals(plus[0]) && minus[2].equals(plus[2]);
        int comma = plus[1].lastIndexOf(',');
        return new NumberLayout(
                affixes(plus[0], plus[2]),
                affixes(unsigned ? "-".concat(minus[0]) : minus[0], minus[2]),
                places,
                (byte) notation.decimal,
                String.valueOf(notation.grouping).getBytes(StandardCharsets.UTF_8),
                comma < 0 ? 0 : find(plus[1], 0, ".", true) - comma - 1);
    }

    /** The prefix, the digits and the suffix of half a mask, or null. */
    private static String[] split(String half) {
        int from = find(half, 0, DIGIT_PART, true);
        int to = find(half, from, DIGIT_PART, false);
        if (from == to || find(half, to, DIGIT_PART, true) < half.length()) {
            return null;
        }
        return new String[] {half.substring(0, from), half.substring(from, to), half.substring(to)};
    }

    private static Places placesOf(String part) {
        int point = find(part, 0, ".", true);
        String whole = part.substring(0, point).replace(",", "");
        String decimals = point < part.length() ? part.substring(point + 1) : "";
        int optional = find(whole, 0, "#", false);
        int leastDecimals = find(decimals, 0, "0", false);
        int leastWhole = whole.length() - optional;
        boolean wellFormed = find(whole, optional, "0", false) == whole.length()
                && find(decimals, leastDecimals, "#", false) == decimals.length()
                && !part.startsWith(",", point - 1)
                && (leastDecimals > 0 || !whole.isEmpty());
        if (!wellFormed) {
            return null;
        }
        boolean hasPoint = point < part.length();
        // DecimalFormat reads #.# as 0.#
        boolean impliedZero = hasPoint && leastWhole == 0 && leastDecimals == 0;
        return new Places(
                impliedZero ? 1 : leastWhole, leastDecimals, decimals.length(), hasPoint && decimals.isEmpty());
    }

    private static Affixes affixes(String prefix, String suffix) {
        return new Affixes(prefix.getBytes(StandardCharsets.UTF_8), suffix.getBytes(StandardCharsets.UTF_8));
    }

    /** The first place from {@code at} on whose character is, or is not, one of a set; the length if there is none. */
    private static int find(String text, int at, String set, boolean member) {
        while (at < text.length() && set.indexOf(text.charAt(at)) >= 0 != member) {
            at++;
        }
        return at;
    }
}
