package org.samovar.script.javascript;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.samovar.core.convert.DateMasks;
import org.samovar.engine.step.common.Patterns;

/** The formats and patterns that one script has asked for. */
final class Formats {
    private static final int MOST = 1000;

    private static final int RECENT_BITS = 13;

    private final Map<Object, Object> known = new HashMap<>();
    private final Printed[] recent = new Printed[1 << RECENT_BITS];

    private record Printed(long millis, SimpleDateFormat format, String text) {}

    /** A blank setting is the machine's. */
    SimpleDateFormat date(String mask, String language, String zone) {
        return kept(List.of(mask, language, zone), SimpleDateFormat.class, () -> {
            SimpleDateFormat format =
                    mask.isEmpty() ? DateMasks.shortFormat() : new SimpleDateFormat(mask, locale(language));
            format.setTimeZone(zone.isEmpty() ? TimeZone.getDefault() : TimeZone.getTimeZone(zone));
            return format;
        });
    }

    /** Dates tend to repeat, and formatting one costs more than the rest of a small script. */
    String text(Date date, SimpleDateFormat format) {
        long millis = date.getTime();
        int slot = (int) (millis * 0x9E3779B97F4A7C15L >>> 64 - RECENT_BITS);
        Printed old = recent[slot];
        if (old == null || old.millis != millis || old.format != format) {
            recent[slot] = new Printed(millis, format, format.format(date));
        }
        return recent[slot].text;
    }

    DecimalFormat number(String mask, String language) {
        return kept(
                List.of(mask, language),
                DecimalFormat.class,
                () -> mask.isEmpty()
                        ? new DecimalFormat()
                        : new DecimalFormat(mask, new DecimalFormatSymbols(locale(language))));
    }

    Pattern pattern(String expression) {
        return kept(expression, Pattern.class, () -> Patterns.compile(expression, 0));
    }

    private <T> T kept(Object key, Class<T> type, Supplier<T> making) {
        if (known.size() > MOST) {
            known.clear();
        }
        return type.cast(known.computeIfAbsent(key, _ -> making.get()));
    }

    private static Locale locale(String language) {
        return language.isEmpty() ? Locale.getDefault() : Locale.forLanguageTag(language.replace('_', '-'));
    }
}
