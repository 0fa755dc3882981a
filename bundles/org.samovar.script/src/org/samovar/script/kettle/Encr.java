package org.samovar.script.kettle;

import org.samovar.core.variable.Passwords;

/** Kettle's obfuscation of passwords. */
public final class Encr {
    private Encr() {}

    public static String encryptPassword(String password) {
        return password == null ? "" : Passwords.digits(password);
    }

    public static String encryptPasswordIfNotUsingVariables(String password) {
        return Passwords.obfuscate(password);
    }

    public static String decryptPassword(String digits) {
        return Passwords.reveal("Encrypted " + digits);
    }

    public static String decryptPasswordOptionallyEncrypted(String stored) {
        return stored == null ? null : Passwords.reveal(stored);
    }
}
