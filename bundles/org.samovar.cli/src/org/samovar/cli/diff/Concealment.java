package org.samovar.cli.diff;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.samovar.core.SetupException;
import org.samovar.core.variable.KnownSecrets;
import org.samovar.core.variable.Passwords;
import org.samovar.core.variable.Secrets;

/** Keeps the passwords of both files out of what a comparison shows. */
final class Concealment {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{[^}]*}|%%[^%]*%%");
    private static final Pattern NAME = Pattern.compile("[\\w.-]{1,80}");
    private static final Pattern LOGIN =
            Pattern.compile("(?i).*(authorization|cookie|credential|(access|private).?key).*");
    private static final Pattern INTRODUCED =
            Pattern.compile("(?i)((?:passw(?:or)?d|passphrase|pwd|_pass|secret|token|api.?key)\\w*"
                    + "(?:[\"']?\\s*[=:]\\s*|\\s+(?=[\"']))|--password\\s+|identified\\s+by\\s+|(?-i:Encrypted|Bearer|Basic) (?=\\S{12})"
                    + "|jdbc:oracle:\\w+:\\w+/)(?!\\$\\{)(\"[^\"]*\"|'[^']*'|[^\\s;&]+)");

    private final KnownSecrets known = new KnownSecrets();

    /** Whether this is the name of a variable, header or option that holds a password. */
    static boolean namesPassword(String name) {
        return NAME.matcher(name).matches()
                && (Secrets.isPasswordName(name) || LOGIN.matcher(name).matches());
    }

    /** It is the same password whether it is obfuscated or not. A variable in its place is no secret. */
    Fact.Value password(Fact.Value value) {
        String clear = revealed(value.text());
        if (value.meaning().isEmpty() || VARIABLE.matcher(clear).matches()) {
            return value;
        }
        known.add(clear);
        return new Fact.Value(value.label(), clear.isEmpty() ? "" : "=" + clear, clear, true);
    }

    /** For what may be a password. Unlike a sure one, it is not looked for in other texts. */
    static Fact.Value suspect(Fact.Value value) {
        boolean harmless =
                value.text().isEmpty() || VARIABLE.matcher(value.text()).matches();
        return harmless ? value : new Fact.Value(value.label(), value.meaning(), value.text(), true);
    }

    /** In a pair such as a variable's name and value, the name tells whether the value is a password. */
    static Fact.Group hidingNamedPassword(Fact.Group pair) {
        ownValues(pair)
                .filter(value -> !value.secret() && namesPassword(value.text()))
                .findFirst()
                .ifPresent(name -> hideTextsBeside(name, pair));
        return pair;
    }

    /** The items of a list inside it are pairs of their own. */
    private static Stream<Fact.Value> ownValues(Fact fact) {
        return switch (fact) {
            case Fact.Group group -> group.members().values().stream().flatMap(Concealment::ownValues);
            case Fact.Items _ -> Stream.empty();
            case Fact.Value value -> Stream.of(value);
        };
    }

    private static void hideTextsBeside(Fact.Value name, Fact.Group group) {
        group.members().replaceAll((_, fact) -> {
            if (fact instanceof Fact.Group nested) {
                hideTextsBeside(name, nested);
            }
            return fact instanceof Fact.Value value
                            && value != name
                            && value.meaning().startsWith("=")
                    ? suspect(value)
                    : fact;
        });
    }

    String show(Fact.Value value) {
        return value.secret() && !value.text().isEmpty() ? KnownSecrets.MASK : mask(value.text());
    }

    String mask(String text) {
        return INTRODUCED.matcher(known.mask(text)).replaceAll("$1" + KnownSecrets.MASK);
    }

    private static String revealed(String stored) {
        try {
            return Passwords.reveal(stored);
        } catch (SetupException _) {
            return stored;
        }
    }
}
