package org.samovar.model.settings;

import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.ResourceBundle;

/**
 * A text of a declaration. The declaration has the English, and the bundle of its owner may have translations in
 * {@code META-INF/samovar/messages_LANGUAGE.properties}.
 */
public record Phrase(Class<?> owner, String name, String english) {
    /** The base name of each bundle's message files. */
    public static final String MESSAGES = "META-INF/samovar/messages";

    private static final List<String> INITIALS =
            List.of("XML CSV DOS JVM CR SSL TLS FTP FTPS SFTP SSH HTTP SOCKS5 XHTML SVG JSON".split(" "));

    public static Phrase label(Setting setting) {
        return new Phrase(setting.owner(), setting.feature().getName() + ".label", setting.label());
    }

    /** It is empty if the setting has no {@link Help}. */
    public static Phrase help(Setting setting) {
        return new Phrase(
                setting.owner(),
                setting.feature().getName() + ".help",
                setting.annotation(Help.class).map(Help::value).orElse(""));
    }

    /** A constant's {@link Label} or own text if it has one, and otherwise its name in plain words. */
    public static Phrase of(Enum<?> constant) {
        String name = constant.name();
        Label label = Binder.field(constant).getAnnotation(Label.class);
        if (label != null) {
            return new Phrase(constant.getDeclaringClass(), name, label.value());
        }
        boolean asWritten = !constant.toString().equals(name) || INITIALS.contains(name);
        return new Phrase(
                constant.getDeclaringClass(),
                name,
                asWritten
                        ? constant.toString()
                        : name.charAt(0)
                                + name.substring(1).toLowerCase(Locale.ROOT).replace('_', ' '));
    }

    public String key() {
        return owner.getName().replace('$', '.') + "." + name;
    }

    /** In the user's language, or in English if nobody has translated it. */
    public String shown() {
        try {
            return ResourceBundle.getBundle(MESSAGES, Locale.getDefault(), owner.getClassLoader())
                    .getString(key());
        } catch (MissingResourceException _) {
            return english;
        }
    }
}
