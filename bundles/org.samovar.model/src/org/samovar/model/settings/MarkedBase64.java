package org.samovar.model.settings;

import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** Text as Kettle stores it where XML could not hold every character. Without the mark, it is plain. */
public final class MarkedBase64 {
    private static final String MARK = "Base64: ";

    private MarkedBase64() {}

    public static String decode(String stored) {
        return stored.startsWith(MARK)
                ? new String(Base64.getMimeDecoder().decode(stored.substring(MARK.length())), StandardCharsets.UTF_8)
                : stored;
    }

    public static String encode(String text) {
        return text.isEmpty() ? "" : MARK + Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }
}
