package org.eclipse.jface.util;

/** Stands in for a class that JFace dropped. Has only what GEF 3.2 calls and is visible only to it. */
public final class Assert {
    private Assert() {}

    public static void isNotNull(Object value) {
        org.eclipse.core.runtime.Assert.isNotNull(value);
    }

    public static void isNotNull(Object value, String message) {
        org.eclipse.core.runtime.Assert.isNotNull(value, message);
    }

    public static boolean isTrue(boolean condition) {
        return org.eclipse.core.runtime.Assert.isTrue(condition);
    }

    public static boolean isTrue(boolean condition, String message) {
        return org.eclipse.core.runtime.Assert.isTrue(condition, message);
    }
}
