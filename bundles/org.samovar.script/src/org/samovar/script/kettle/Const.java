package org.samovar.script.kettle;

import java.io.File;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The helpers of Kettle's class of this name that scripts use. */
public final class Const {
    public static final String CR = System.lineSeparator();
    public static final String FILE_SEPARATOR = File.separator;

    private Const() {}

    public static String NVL(String text, String ifEmpty) {
        return isEmpty(text) ? ifEmpty : text;
    }

    public static boolean isEmpty(String text) {
        return Utils.isEmpty(text);
    }

    public static String trim(String text) {
        return text == null ? null : text.strip();
    }

    public static String replace(String text, String found, String replacement) {
        return text == null || found == null || replacement == null ? null : text.replace(found, replacement);
    }

    public static int toInt(String text, int otherwise) {
        return NumberUtils.toInt(text, otherwise);
    }

    public static long toLong(String text, long otherwise) {
        return NumberUtils.toLong(text, otherwise);
    }

    public static double toDouble(String text, double otherwise) {
        return NumberUtils.toDouble(text, otherwise);
    }

    public static byte[] createByteArray(int size) {
        return new byte[size];
    }

    public static String getStackTracker(Throwable failure) {
        return ExceptionUtils.getStackTrace(failure);
    }
}
