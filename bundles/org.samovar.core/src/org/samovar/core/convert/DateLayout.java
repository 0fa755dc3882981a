package org.samovar.core.convert;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormatSymbols;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Locale;
import java.util.Set;

/**
 * A numeric date mask as a template in which every part has its full width: {@code d/M/yyyy} is {@code 00/00/0000}. An
 * offset from UTC may follow the template.
 */
final class DateLayout {
    static final int YEAR = 0;
    static final int MONTH = 1;
    static final int DAY = 2;
    static final int HOUR = 3;
    static final int MINUTE = 4;
    static final int SECOND = 5;
    static final int FRACTION = 6;

    private static final String LETTERS = "yMdHmsS";
    private static final int MILLI_DIGITS = 3;
    private static final Set<String> WESTERN_LANGUAGES =
            Set.of("en", "de", "fr", "es", "pt", "it", "nl", "pl", "ru", "zh");

    private final int[] places = new int[LETTERS.length()];
    private final int[] widths = new int[LETTERS.length()];
    private final int[] leastWidths = new int[LETTERS.length()];
    private byte[] template;
    private int[] partAt;
    private Offset offset = Offset.NONE;

    /** How the offset from UTC is written. */
    enum Offset {
        NONE,
        /** Three X: Z or +02:00. */
        ISO,
        /** One Z: +0200. */
        MAIL
    }

    private DateLayout() {
        Arrays.fill(places, -1);
    }

    /** Null if only SimpleDateFormat knows this style. */
    static DateLayout of(DateStyle style, boolean timestamp) {
        DateLayout layout = new DateLayout();
        return layout.read(style.mask(), timestamp) && isPlain(style.locale()) ? layout : null;
    }

    /** Where a part starts in the template, or -1. */
    int place(int part) {
        return places[part];
    }

    /** 0 if the mask lacks the part. */
    int width(int part) {
        return widths[part];
    }

    byte[] template() {
        return template;
    }

    Offset offset() {
        return offset;
    }

    /** Whether the fraction is a timestamp's decimals, rather than a count of milliseconds. */
    boolean hasLongFraction() {
        return widths[FRACTION] > MILLI_DIGITS;
    }

    boolean hasTime() {
        return widths[HOUR] + widths[MINUTE] + widths[SECOND] + widths[FRACTION] > 0;
    }

    boolean isPadded() {
        return Arrays.equals(widths, leastWidths);
    }

    /** Copies text whose numbers may lack leading zeros into the template's shape. Returns the length, or 0. */
    int widen(byte[] data, int from, int to, byte[] out) {
        int place = 0;
        while (place < template.length && from < to) {
            int part = partAt[place];
            if (part < 0) {
                out[place++] = data[from++];
                continue;
            }
            int width = widths[part];
            boolean abuts = partAt[place + width] >= 0;
            int count = Digits.count(data, from, abuts ? Math.min(to, from + width) : to);
            boolean whole = abuts || part == YEAR || width > MILLI_DIGITS;
            if (count > width || count < (whole ? width : 1)) {
                return 0;
            }
            Arrays.fill(out, place, place + width - count, (byte) '0');
            System.arraycopy(data, from, out, place + width - count, count);
            from += count;
            place += width;
        }
        if (place < template.length || to - from > out.length - place) {
            return 0;
        }
        System.arraycopy(data, from, out, place, to - from);
        return place + to - from;
    }

    /** Removes, in place, the leading zeros of a filled template that the mask does not ask for. Returns its end. */
    int narrow(byte[] out, int from) {
        int end = from;
        for (int place = 0; place < template.length; place++) {
            int part = partAt[place];
            for (int spare = part < 0 ? 0 : widths[part] - leastWidths[part]; spare > 0; spare--) {
                if (out[from + place] != '0') {
                    break;
                }
                place++;
            }
            out[end++] = out[from + place];
        }
        return end;
    }

    /** The common languages are answered here, since loading the locale data takes longer than a small run. */
    private static boolean isPlain(Locale locale) {
        return WESTERN_LANGUAGES.contains(locale.getLanguage()) && !locale.hasExtensions()
                || DecimalFormatSymbols.getInstance(locale).getZeroDigit() == '0'
                        && Calendar.getInstance(locale).getCalendarType().equals("gregory");
    }

    private boolean read(String mask, boolean timestamp) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        boolean quoted = false;
        boolean known = !mask.contains("''");
        int at = 0;
        while (known && at < mask.length()) {
            char letter = mask.charAt(at);
            int end = at + 1;
            if (letter == '\'') {
                quoted = !quoted;
            } else if (!quoted && letter < 0x80 && Character.isLetter(letter)) {
                while (end < mask.length() && mask.charAt(end) == letter) {
                    end++;
                }
                known = end == mask.length() && readOffset(mask.substring(at))
                        || readPart(LETTERS.indexOf(letter), end - at, timestamp, text);
            } else {
                // After a number, E and digits would be read as its exponent.
                known = letter != 'E' && !Character.isDigit(letter) && !Character.isSurrogate(letter);
                text.writeBytes(String.valueOf(letter).getBytes(StandardCharsets.UTF_8));
            }
            at = end;
        }
        template = text.toByteArray();
        return known && !quoted && template.length > 0 && indexParts();
    }

    private boolean readOffset(String letters) {
        offset = letters.equals("XXX") ? Offset.ISO : letters.equals("Z") ? Offset.MAIL : Offset.NONE;
        return offset != Offset.NONE;
    }

    private boolean readPart(int part, int count, boolean timestamp, ByteArrayOutputStream text) {
        if (part < 0 || places[part] >= 0) {
            return false;
        }
        int width = part == YEAR ? count : part == FRACTION ? MILLI_DIGITS : 2;
        if (part == FRACTION && timestamp && count <= TimestampRules.NANO_DIGITS) {
            width = Math.max(width, count);
        }
        places[part] = text.size();
        widths[part] = width;
        leastWidths[part] = count;
        text.writeBytes("0".repeat(width).getBytes(StandardCharsets.US_ASCII));
        return part == YEAR ? count == 2 || count == 4 : count <= width;
    }

    /** A part that another follows at once is read by its count of letters, which must then be its full width. */
    private boolean indexParts() {
        partAt = new int[template.length + 1];
        Arrays.fill(partAt, -1);
        for (int part = 0; part < places.length; part++) {
            if (places[part] >= 0) {
                partAt[places[part]] = part;
            }
        }
        for (int part = 0; part < places.length; part++) {
            boolean fixed = widths[part] == leastWidths[part] && !(part == FRACTION && hasLongFraction());
            if (!fixed && partAt[places[part] + widths[part]] >= 0) {
                return false;
            }
        }
        return true;
    }
}
