package org.samovar.core.variable;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.samovar.core.SamovarException;

/** Replaces the references in one text. */
final class Expansion {
    private static final int MAX_DEPTH = 100;
    private static final int MAX_REFERENCES = 1_000_000;
    private static final int MAX_LENGTH = 50_000_000;

    private final Variables variables;
    private final List<String> trail = new ArrayList<>();
    private int references;

    Expansion(Variables variables) {
        this.variables = variables;
    }

    String of(String text) {
        return replaceHex(replaceNames(replaceNames(text, "%%", "%%"), "${", "}"));
    }

    private String replaceNames(String text, String open, String close) {
        if (!text.contains(open)) {
            return text;
        }
        StringBuilder result = new StringBuilder();
        append(result, text, open, close);
        return result.toString();
    }

    private void append(StringBuilder result, String text, String open, String close) {
        int done = 0;
        for (int start = text.indexOf(open); start >= 0; start = text.indexOf(open, done)) {
            int end = text.indexOf(close, start + open.length());
            if (end < 0) {
                break;
            }
            String name = text.substring(start + open.length(), end);
            String value = variables.get(name);
            result.append(text, done, start);
            done = end + close.length();
            if (value == null) {
                result.append(text, start, done);
            } else {
                enter(name, result.length());
                append(result, value, open, close);
                trail.removeLast();
            }
        }
        result.append(text, done, text.length());
    }

    private void enter(String name, int length) {
        boolean circular = trail.contains(name);
        trail.add(name);
        if (circular) {
            throw new SamovarException("The variable " + name + " refers to itself: " + String.join(" -> ", trail));
        }
        if (trail.size() > MAX_DEPTH || ++references > MAX_REFERENCES || length > MAX_LENGTH) {
            throw new SamovarException("The variable " + trail.get(0) + " grows past the limit of " + MAX_DEPTH
                    + " levels, " + MAX_REFERENCES + " references or " + MAX_LENGTH + " characters.");
        }
    }

    private static String replaceHex(String text) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (int start = text.indexOf("$["); start >= 0; start = text.indexOf("$[", done)) {
            int end = text.indexOf(']', start);
            if (end < 0) {
                break;
            }
            String characters = decode(text.substring(start + 2, end));
            result.append(text, done, start).append(characters == null ? "$[" : characters);
            done = characters == null ? start + 2 : end + 1;
        }
        return done == 0 ? text : result.append(text, done, text.length()).toString();
    }

    /** Null unless this lists bytes: the JSONPath {@code $[*]} is no reference. Bytes are UTF-8, or else Latin-1. */
    private static String decode(String list) {
        String[] numbers = list.split(",", -1);
        byte[] bytes = new byte[numbers.length];
        for (int i = 0; i < bytes.length; i++) {
            int value = byteValue(numbers[i].trim());
            if (value < 0) {
                return null;
            }
            bytes[i] = (byte) value;
        }
        String utf8 = new String(bytes, StandardCharsets.UTF_8);
        return utf8.indexOf(0xFFFD) < 0 ? utf8 : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static int byteValue(String digits) {
        int value = digits.isEmpty() ? -1 : 0;
        for (int i = 0; i < digits.length(); i++) {
            if (!HexFormat.isHexDigit(digits.charAt(i)) || value > 0xF) {
                return -1;
            }
            value = 16 * value + HexFormat.fromHexDigit(digits.charAt(i));
        }
        return value;
    }
}
