package org.samovar.cli.datatest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.samovar.cli.text.Quoting;
import org.samovar.core.SamovarException;
import org.samovar.core.text.Nearest;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Trim;

/** What travels with a field besides its name and type, as words such as {@code length=9}. */
final class FieldFormat {
    private final Map<String, String> values = new LinkedHashMap<>();

    private FieldFormat(Field field) {
        Format format = field.format();
        put("length", field.length());
        put("precision", field.precision());
        put("mask", format.mask());
        put("decimal", format.symbols().decimal());
        put("grouping", format.symbols().grouping());
        put("currency", format.symbols().currency());
        put("lenient-dates", format.dates().lenient());
        put("locale", format.dates().locale());
        put("zone", format.dates().zone());
        put("trim", format.trim().name().toLowerCase(Locale.ROOT));
        put("encoding", format.encoding());
        put("padded", format.padded());
        put("lenient-numbers", format.lenientNumbers());
        put("descending", field.ordering().descending());
        put("ignore-case", field.ordering().ignoreCase());
        put("collator", field.ordering().collatorStrength());
    }

    /** Only what differs from a plain field. */
    static List<String> wordsOf(Field field) {
        Map<String, String> plain = new FieldFormat(Field.of(field.name(), field.type())).values;
        List<String> words = new ArrayList<>();
        new FieldFormat(field).values.forEach((key, value) -> {
            if (!value.equals(plain.get(key))) {
                words.add(key + "=" + Quoting.word(value));
            }
        });
        return words;
    }

    static Field apply(List<String> words, Field field) {
        FieldFormat format = new FieldFormat(field);
        for (String word : words) {
            String[] sides = word.split("=", 2);
            if (sides.length < 2 || format.values.replace(sides[0], Quoting.unquote(sides[1])) == null) {
                throw new SamovarException(
                        word + " is not a format's NAME=VALUE. " + Nearest.hint(sides[0], format.values.keySet()));
            }
        }
        return format.on(field);
    }

    private Field on(Field field) {
        Format format = new Format(
                values.get("mask"),
                new Format.Symbols(values.get("decimal"), values.get("grouping"), values.get("currency")),
                new Format.Dates(flag("lenient-dates"), values.get("locale"), values.get("zone")),
                Trim.valueOf(checked("trim", "none|left|right|both", "none, left, right or both")
                        .toUpperCase(Locale.ROOT)),
                values.get("encoding"),
                flag("padded"),
                flag("lenient-numbers"));
        return field.withSize(number("length"), number("precision"))
                .withFormat(format)
                .withOrdering(new Ordering(flag("descending"), flag("ignore-case"), number("collator")));
    }

    private void put(String key, Object value) {
        values.put(key, value.toString());
    }

    private boolean flag(String key) {
        return Boolean.parseBoolean(checked(key, "true|false", "true or false"));
    }

    private int number(String key) {
        return Math.clamp(
                Long.parseLong(checked(key, "-?\\d{1,10}", "a whole number")), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private String checked(String key, String pattern, String wanted) {
        if (!values.get(key).matches(pattern)) {
            throw new SamovarException("The format's " + key + " must be " + wanted + ".");
        }
        return values.get(key);
    }
}
