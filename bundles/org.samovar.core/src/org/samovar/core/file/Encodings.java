package org.samovar.core.file;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.samovar.core.SamovarException;

/** Finds the character set that a step's encoding setting names. */
public final class Encodings {
    private Encodings() {}

    /** A blank name gives the platform's encoding; under the POSIX locale, which would give ASCII, it gives UTF-8. */
    public static Charset named(String name) {
        if (name.isBlank()) {
            Charset platform = Charset.defaultCharset();
            return platform.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : platform;
        }
        try {
            return Charset.forName(name.trim());
        } catch (IllegalArgumentException e) {
            throw new SamovarException(
                    "The encoding '" + name + "' is unknown. Expected a name such as UTF-8 or windows-1252.", e);
        }
    }
}
