package org.samovar.core.variable;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells which values to keep out of logs. It errs on the side of hiding. */
public final class Secrets {
    private static final List<String> WORDS = List.of(
            "pass",
            "pw",
            "psw",
            "secret",
            "token",
            "credential",
            "key",
            "senha",
            "contrase",
            "clave",
            "kennwort",
            "mdp");

    private Secrets() {}

    /** Whether a variable or field of this name is likely to hold a password. */
    public static boolean isSecretName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (String word : WORDS) {
            if (lower.contains(word)) {
                return true;
            }
        }
        return false;
    }

    /** Whether this is a password as Kettle obfuscates it, or an address or list of options with one inside. */
    public static boolean holdsSecret(String value) {
        int scheme = value.indexOf("://");
        return value.startsWith("Encrypted ")
                || value.lastIndexOf('@') > scheme && (scheme >= 0 || value.startsWith("jdbc:"))
                || isSecretName(value.substring(0, value.lastIndexOf('=') + 1));
    }

    /** Unlike {@link #isSecretName}, this is sure enough to hide the value wherever it turns up. */
    public static boolean isPasswordName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return isSecretName(lower)
                && Surely.NAME.matcher(lower).find()
                && !Surely.ABOUT_ONE.matcher(lower).find();
    }

    /** Most runs never need these compiled. */
    private static final class Surely {
        static final Pattern NAME = Pattern.compile(
                "passw|passphrase|secret|token|api.?key|senha|contrase|kennwort|(pass|pwd?|psw|mdp)$|(^|[_.-])(pass|pwd?|psw|mdp)[_.-]");
        static final Pattern ABOUT_ONE = Pattern.compile("(file|path|dir|url|field|bypass)$");

        private Surely() {}
    }
}
