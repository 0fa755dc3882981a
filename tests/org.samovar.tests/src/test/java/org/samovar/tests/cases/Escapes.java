package org.samovar.tests.cases;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The backslash escapes of case files. */
final class Escapes {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(x\\p{XDigit}{2}|u\\p{XDigit}{4}|.|$)");
    private static final Pattern QUOTED = Pattern.compile(Directive.QUOTED);

    private Escapes() {}

    /** Removes the quotes from each quoted part of a word, and reads the escapes inside them. */
    static String unquote(String word) {
        return QUOTED.matcher(word).replaceAll(quoted -> {
            String inside = quoted.group().substring(1, quoted.group().length() - 1);
            return Matcher.quoteReplacement(
                    new String(bytes(List.of(inside), "", StandardCharsets.UTF_8), StandardCharsets.UTF_8));
        });
    }

    static byte[] bytes(List<String> lines, String lineEnd, Charset charset) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StringBuilder text = new StringBuilder();
        for (String line : lines) {
            String end = lineEnd;
            Matcher escape = ESCAPE.matcher(line);
            while (escape.find()) {
                String code = escape.group(1);
                escape.appendReplacement(text, "");
                if (code.isEmpty()) {
                    end = "";
                } else if (code.length() == "xFF".length()) {
                    encode(text, charset, bytes);
                    bytes.write(HexFormat.fromHexDigits(code, 1, code.length()));
                } else {
                    text.append(character(code));
                }
            }
            escape.appendTail(text).append(end);
        }
        encode(text, charset, bytes);
        return bytes.toByteArray();
    }

    /** Bytes in a form that tells any two apart, with a line for each of theirs. */
    static String show(byte[] bytes) {
        StringBuilder shown = new StringBuilder();
        for (byte value : bytes) {
            shown.append(
                    switch (value) {
                        case '\n' -> "\\n\n";
                        case '\r' -> "\\r";
                        case '\t' -> "\\t";
                        case '\\' -> "\\\\";
                        default ->
                            value >= ' ' && value < 127 ? Character.toString(value) : String.format("\\x%02X", value);
                    });
        }
        return shown.toString();
    }

    private static char character(String code) {
        return switch (code) {
            case "n" -> '\n';
            case "r" -> '\r';
            case "t" -> '\t';
            case "s" -> ' ';
            case "\"", "\\" -> code.charAt(0);
            default -> {
                if (code.length() == 1) {
                    throw new IllegalArgumentException("There is no escape \\" + code + "; a backslash is \\\\");
                }
                yield (char) HexFormat.fromHexDigits(code, 1, code.length());
            }
        };
    }

    /** Moves the text into the bytes. */
    private static void encode(StringBuilder text, Charset charset, ByteArrayOutputStream bytes) {
        try {
            ByteBuffer encoded = charset.newEncoder().encode(CharBuffer.wrap(text));
            bytes.write(encoded.array(), 0, encoded.limit());
            text.setLength(0);
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(charset + " cannot hold " + text, e);
        }
    }
}
