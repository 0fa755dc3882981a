package org.samovar.engine.inject;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Trim;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Passwords;
import org.samovar.model.settings.MarkedBase64;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Shown;

/** Turns an injected value into the text that a setting holds for it. */
final class Spellings {
    private static final Set<String> YES = Set.of("y", "yes", "true");
    private static final Set<String> NO = Set.of("n", "no", "false", "0");

    private Spellings() {}

    /** Whether the value says nothing about the setting. Blank text says something only about a text. */
    static boolean isEmpty(Key key, Setting setting, Injection.Value value) {
        return value.held() == null
                || value.printed().isBlank()
                        && setting.valueType() != String.class
                        && !key.words().containsKey(value.printed());
    }

    /** The text of a setting that was emptied. */
    static String blank(Setting setting) {
        return setting.isBoolean() ? setting.write(false) : "";
    }

    /** @param place the position among the key's places */
    static String text(Key key, int place, Injection.Value value) {
        Setting setting = key.places().get(place).setting();
        String word = value.held() instanceof Number number ? whole(number) : value.printed();
        List<String> texts = key.words().getOrDefault(word, key.words().get(word.strip()));
        if (texts != null) {
            return texts.get(place);
        } else if (key.places().size() > 1) {
            throw misfit(value, "one of: " + String.join(", ", key.words().keySet()));
        } else if (setting.valueType() == String.class) {
            return stored(setting, value.printed());
        } else if (setting.isExpanded() && (word.contains("${") || word.contains("%%"))) {
            return word;
        } else if (setting.isBoolean()) {
            return setting.write(flag(word.strip().toLowerCase(Locale.ROOT), value));
        }
        return setting.valueType().isEnum() ? choice(setting, word.strip(), value) : number(word.strip(), value);
    }

    private static String whole(Number number) {
        return number instanceof Long || !Double.isFinite(number.doubleValue())
                ? number.toString()
                : Long.toString(Math.round(number.doubleValue()));
    }

    private static String stored(Setting setting, String text) {
        Shown.As shown = setting.annotation(Shown.class).map(Shown::value).orElse(null);
        if (shown == Shown.As.SECRET && !text.isEmpty()) {
            return Passwords.obfuscate(Passwords.reveal(text));
        }
        return shown == Shown.As.DECODED ? MarkedBase64.encode(text) : text;
    }

    private static boolean flag(String word, Injection.Value value) {
        if (value.held() instanceof Boolean flag) {
            return flag;
        } else if (value.held() instanceof Number || YES.contains(word) || NO.contains(word)) {
            return !NO.contains(word);
        }
        throw misfit(value, "Y or N, yes or no, or true or false");
    }

    private static String choice(Setting setting, String word, Injection.Value value) {
        Object[] constants = setting.valueType().getEnumConstants();
        // These two are in the order of Kettle's numbers.
        boolean isNumbered = setting.valueType() == ValueType.class || setting.valueType() == Trim.class;
        int number = word.matches("\\d{1,2}") ? Integer.parseInt(word) : -1;
        if (isNumbered && number >= 0 && number < constants.length) {
            return setting.write(constants[number]);
        }
        return word.equals("-")
                ? word
                : setting.choice(word)
                        .map(setting::write)
                        .orElseThrow(() -> misfit(
                                value,
                                "one of: "
                                        + setting.choices().stream()
                                                .map(setting::write)
                                                .filter(text -> !text.isEmpty())
                                                .collect(Collectors.joining(", "))));
    }

    private static String number(String word, Injection.Value value) {
        try {
            return Long.toString(Long.parseLong(word));
        } catch (NumberFormatException _) {
            throw misfit(value, "a whole number");
        }
    }

    private static SamovarException misfit(Injection.Value value, String expected) {
        return new SamovarException("It is \"" + value.printed() + "\", but must be " + expected + ".");
    }
}
