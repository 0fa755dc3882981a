package org.samovar.search;

import org.samovar.ide.Words;

/** The texts of this bundle, from {@code META-INF/samovar/messages.properties}. */
public final class Messages {
    private Messages() {}

    /** The values take the places of {0}, {1} and so on. */
    public static String message(String key, Object... values) {
        return Words.lookUp(Messages.class, key, values);
    }
}
