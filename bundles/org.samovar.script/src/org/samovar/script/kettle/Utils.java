package org.samovar.script.kettle;

import java.util.List;

/** Tests for emptiness. */
public final class Utils {
    private Utils() {}

    public static boolean isEmpty(CharSequence text) {
        return text == null || text.isEmpty();
    }

    public static boolean isEmpty(Object[] items) {
        return items == null || items.length == 0;
    }

    public static boolean isEmpty(List<?> items) {
        return items == null || items.isEmpty();
    }
}
