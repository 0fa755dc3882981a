package org.samovar.xml.write;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.samovar.core.SamovarException;
import org.samovar.core.column.RowException;
import org.samovar.core.file.Encodings;

/** Writes text into XML so that it stays text. */
final class Markup {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_.:\u00B7-]*");

    private Markup() {}

    static String name(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new SamovarException(
                    "'" + name
                            + "' is no XML name. Choose one of letters, digits, dots, hyphens and underscores that starts with a letter.");
        }
        return name;
    }

    static String declaration(String encoding) {
        return "<?xml version=\"1.0\" encoding=\"" + charset(encoding).name() + "\"?>";
    }

    static Charset charset(String encoding) {
        return encoding.isBlank() ? StandardCharsets.UTF_8 : Encodings.named(encoding);
    }

    /** Gives references for the characters that the encoding lacks. For one thread. */
    static UnaryOperator<String> fitting(String encoding) {
        return Encodings.escaping(charset(encoding), character -> "&#" + character + ";");
    }

    /** An element without text is written empty. */
    static void element(StringBuilder xml, String name, CharSequence attributes, CharSequence content) {
        xml.append('<').append(name).append(attributes);
        if (content.isEmpty()) {
            xml.append("/>");
        } else {
            xml.append('>').append(content).append("</").append(name).append('>');
        }
    }

    static String attribute(String name, String value, int row, String field) {
        return " " + name + "=\""
                + text(value, row, field)
                        .replace("\"", "&quot;")
                        .replace("\n", "&#10;")
                        .replace("\t", "&#9;") + "\"";
    }

    /** The row and the field are for the message on a character that XML cannot hold. */
    static String text(String value, int row, String field) {
        boolean plain = true;
        for (int i = 0; i < value.length(); i++) {
            char unit = value.charAt(i);
            if (unit < ' ' && unit != '\t' && unit != '\n' && unit != '\r' || unit >= 0xFFFE) {
                throw new RowException(
                        row,
                        field,
                        String.format("The value holds the character U+%04X, which XML cannot hold.", (int) unit));
            }
            plain &= unit != '&' && unit != '<' && unit != '>' && unit != '\r';
        }
        return plain
                ? value
                : value.replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                        .replace("\r", "&#13;");
    }
}
