package org.samovar.core.text;

import java.util.function.UnaryOperator;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.EntityArrays;
import org.apache.commons.text.translate.LookupTranslator;
import org.apache.commons.text.translate.NumericEntityEscaper;
import org.samovar.core.column.BytesColumn;

/** Text into and out of markup. As in Kettle, escaped XML and HTML are pure ASCII. */
public final class Escapes {
    private static final int LAST_ASCII = 0x7F;

    private Escapes() {}

    public static UnaryOperator<BytesColumn> toXml() {
        return toAscii(
                new LookupTranslator(EntityArrays.BASIC_ESCAPE).with(new LookupTranslator(EntityArrays.APOS_ESCAPE)));
    }

    public static UnaryOperator<BytesColumn> toHtml() {
        return toAscii(StringEscapeUtils.ESCAPE_HTML4);
    }

    public static UnaryOperator<BytesColumn> fromXml() {
        return unescaping(StringEscapeUtils.UNESCAPE_XML);
    }

    public static UnaryOperator<BytesColumn> fromHtml() {
        return unescaping(StringEscapeUtils.UNESCAPE_HTML4);
    }

    /** Where the text holds the end mark of a section, one section ends and another begins. */
    public static String cdata(String text) {
        return "<![CDATA[" + text.replace("]]>", "]]]]><![CDATA[>") + "]]>";
    }

    public static UnaryOperator<BytesColumn> toSql() {
        return TextOperations.eachString(value -> value.replace("'", "''"));
    }

    private static UnaryOperator<BytesColumn> toAscii(CharSequenceTranslator named) {
        return TextOperations.eachString(named.with(NumericEntityEscaper.above(LAST_ASCII))::translate);
    }

    /** Goes reference by reference, since a number that is no character stays as it is, but Commons Text throws. */
    private static UnaryOperator<BytesColumn> unescaping(CharSequenceTranslator translator) {
        return TextOperations.eachString(value -> {
            StringBuilder result = new StringBuilder();
            for (int from = 0; from < value.length(); ) {
                int next = value.indexOf('&', from + 1);
                String piece = value.substring(from, next < 0 ? value.length() : next);
                result.append(piece.charAt(0) == '&' ? unescape(piece, translator) : piece);
                from += piece.length();
            }
            return result.toString();
        });
    }

    private static String unescape(String piece, CharSequenceTranslator translator) {
        try {
            return translator.translate(piece);
        } catch (IllegalArgumentException _) {
            return piece;
        }
    }
}
