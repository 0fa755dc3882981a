package org.samovar.core.variable;

import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;

/** Kettle's obfuscation of stored passwords. It hides them from a glance, and is no encryption. */
public final class Passwords {
    private static final String MARK = "Encrypted ";
    private static final String FROM_ENVIRONMENT = "${env:";
    private static final String FROM_FILE = "${file:";
    private static final String SEED_PROPERTY = "KETTLE_TWO_WAY_PASSWORD_ENCODER_SEED";
    private static final String USUAL_SEED = "0933910847463829827159347601486730416058";

    private Passwords() {}

    /** Text without the mark is the password itself. */
    public static String reveal(String stored) {
        if (!stored.startsWith(MARK)) {
            return stored;
        }
        String digits = stored.substring(MARK.length()).strip();
        try {
            return digits.isEmpty()
                    ? ""
                    : new String(new BigInteger(digits, 16).xor(seed()).toByteArray(), StandardCharsets.UTF_8);
        } catch (NumberFormatException _) {
            throw new SetupException("A password starts with \"Encrypted\", but hex digits do not follow.");
        }
    }

    /**
     * The password that a setting stands for. The setting, or the variable in it, may be {@code ${env:NAME}} or {@code ${file:PATH}}.
     * Only passwords can be had that way, since other texts that are expanded may come from rows.
     */
    public static String resolve(String stored, UnaryOperator<String> expand) {
        String typed = reveal(stored);
        String text = isOutside(typed) ? typed : expand.apply(typed);
        if (!isOutside(text)) {
            return reveal(text);
        }
        String place = expand.apply(text.substring(text.indexOf(':') + 1, text.length() - 1));
        if (place.contains("${")) {
            return text;
        }
        return reveal(text.startsWith(FROM_ENVIRONMENT) ? fromEnvironment(place) : fromFile(place));
    }

    private static boolean isOutside(String text) {
        return (text.startsWith(FROM_ENVIRONMENT) || text.startsWith(FROM_FILE)) && text.endsWith("}");
    }

    private static String fromEnvironment(String name) {
        String value = System.getenv(name);
        if (value == null) {
            throw new SetupException(
                    "A password is to come from the environment variable " + name + ", which is not set.");
        }
        return value;
    }

    private static String fromFile(String path) {
        try (BufferedReader lines = Files.newBufferedReader(Path.of(path))) {
            return Objects.toString(lines.readLine(), "").replace("\uFEFF", "");
        } catch (IOException | InvalidPathException e) {
            throw new SetupException(
                    "A password is to come from the file " + path + ", which cannot be read: "
                            + SamovarException.describe(e),
                    e);
        }
    }

    /** A password with a variable in it stays as it is. */
    public static String obfuscate(String password) {
        return password.contains("${") || password.contains("%%") ? password : MARK + digits(password);
    }

    /** The obfuscated password without its mark, as a repository keeps those of its users. */
    public static String digits(String password) {
        return password.isEmpty()
                ? ""
                : new BigInteger(password.getBytes(StandardCharsets.UTF_8))
                        .xor(seed())
                        .toString(16);
    }

    private static BigInteger seed() {
        return new BigInteger(System.getProperty(SEED_PROPERTY, USUAL_SEED));
    }
}
