package org.samovar.net;

import java.io.IOException;
import org.samovar.core.SamovarException;

/** Guards for text that goes into a line of a protocol. */
public final class Names {
    private Names() {}

    /** The text is never shown, since it may be a secret. */
    public static String oneLine(String text, String what) {
        if (text.chars().anyMatch(c -> c < ' ' && c != '\t' || c == 0x7F)) {
            throw new SamovarException(what + " holds a line break or another control character.");
        }
        return text;
    }

    /** Whether it cannot lead out of its folder, on any system. */
    public static boolean isPlain(String name) {
        return !name.matches("(?s)\\.{0,2}|.*[/\\\\\\p{Cntrl}].*");
    }

    /** A name from a server's listing, which is refused unless it is plain. */
    public static String ofFile(String name) throws IOException {
        if (!isPlain(name)) {
            throw new IOException(
                    "The server lists '" + name.replaceAll("\\p{Cntrl}", "?") + "', which is not a plain file name.");
        }
        return name;
    }
}
