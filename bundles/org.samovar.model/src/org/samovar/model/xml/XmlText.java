package org.samovar.model.xml;

import java.nio.charset.CharsetEncoder;
import org.samovar.core.SamovarException;

/** Converts between text and its spelling in XML. */
final class XmlText {
    private XmlText() {}

    /** The text of well-formed content that holds no element. */
    static String decode(String content) {
        if (content.indexOf('\r') >= 0) {
            content = content.replace("\r\n", "\n").replace('\r', '\n');
        }
        if (content.indexOf('&') < 0 && content.indexOf('<') < 0) {
            return content;
        }
        StringBuilder text = new StringBuilder(content.length());
        int at = 0;
        while (at < content.length()) {
            char c = content.charAt(at);
            if (c == '&') {
                int end = content.indexOf(';', at);
                text.appendCodePoint(resolve(content.substring(at + 1, end)));
                at = end + 1;
            } else if (c != '<') {
                text.append(c);
                at++;
            } else if (content.startsWith("<![CDATA[", at)) {
                int end = content.indexOf("]]>", at);
                text.append(content, at + "<![CDATA[".length(), end);
                at = end + 3;
            } else if (content.startsWith("<!--", at)) {
                at = content.indexOf("-->", at + 4) + 3;
            } else {
                at = content.indexOf("?>", at + 2) + 2;
            }
        }
        return text.toString();
    }

    /** The character for what stands between ampersand and semicolon, or -1. */
    static int resolve(String reference) {
        return switch (reference) {
            case "lt" -> '<';
            case "gt" -> '>';
            case "amp" -> '&';
            case "quot" -> '"';
            case "apos" -> '\'';
            default -> reference.startsWith("#") ? numbered(reference) : -1;
        };
    }

    private static int numbered(String reference) {
        boolean hex = reference.startsWith("#x");
        int radix = hex ? 16 : 10;
        int value = 0;
        for (int i = hex ? 2 : 1; i < reference.length(); i++) {
            int digit = Character.digit(reference.charAt(i), radix);
            if (digit < 0 || value > Character.MAX_CODE_POINT) {
                return -1;
            }
            value = value * radix + digit;
        }
        return isAllowed(value) ? value : -1;
    }

    static boolean isAllowed(int c) {
        if (c < ' ') {
            return c == '\n' || c == '\r' || c == '\t';
        }
        return c < 0xD800 || c >= 0xE000 && c <= 0xFFFD || c >= 0x10000 && c <= Character.MAX_CODE_POINT;
    }

    static String encode(String text, String lineEnd, CharsetEncoder encoder) {
        StringBuilder content = new StringBuilder();
        for (int c : text.codePoints().toArray()) {
            if (!isAllowed(c)) {
                throw new SamovarException(String.format(
                        "A setting holds the character U+%04X, which XML cannot store. Write it as $[%02X].", c, c));
            }
            String character = Character.toString(c);
            content.append(
                    switch (c) {
                        case '<' -> "&lt;";
                        case '>' -> "&gt;";
                        case '&' -> "&amp;";
                        case '\n' -> lineEnd;
                        default ->
                            c != '\r' && encoder.canEncode(character)
                                    ? character
                                    : "&#x" + Integer.toHexString(c) + ";";
                    });
        }
        return content.toString();
    }
}
