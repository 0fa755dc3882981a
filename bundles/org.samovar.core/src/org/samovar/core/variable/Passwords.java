package org.samovar.core.variable;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.samovar.core.SetupException;

/** Kettle's obfuscation of stored passwords. It hides them from a glance, and is no encryption. */
public final class Passwords {
    private static final String MARK = "Encrypted ";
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
        } catch (NumberFormatException e) {
            throw new SetupException("A password starts with \"Encrypted\", but hex digits do not follow.");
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
