package org.samovar.model.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/** The character set of an XML file, and whether it starts with a byte order mark. */
record Encoding(Charset charset, boolean marked) {
    private static final String MARK = "\uFEFF";
    private static final int MAX_DECLARATION = 200;

    /** The mark decides, then the XML declaration; without either, XML is UTF-8. */
    static Encoding of(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, MAX_DECLARATION), ISO_8859_1);
        if (head.startsWith("\u00EF\u00BB\u00BF")) {
            return new Encoding(UTF_8, true);
        } else if (head.startsWith("\u00FF\u00FE") || head.startsWith("<\0")) {
            return new Encoding(UTF_16LE, head.charAt(0) != '<');
        } else if (head.startsWith("\u00FE\u00FF") || head.startsWith("\0<")) {
            return new Encoding(UTF_16BE, head.charAt(0) != 0);
        }
        return new Encoding(declared(head.replace('\'', '"')), false);
    }

    private static Charset declared(String head) {
        int attribute = head.indexOf("encoding");
        int start = head.indexOf('"', attribute) + 1;
        int end = head.indexOf('"', start);
        if (!head.startsWith("<?xml") || attribute < 0 || end < 0 || end > head.indexOf("?>")) {
            return UTF_8;
        }
        String name = head.substring(start, end);
        Charset charset;
        try {
            charset = Charset.forName(name);
        } catch (IllegalArgumentException _) {
            throw XmlParser.error(head, start, "the encoding \"" + name + "\" is unknown");
        }
        if (!charset.canEncode() || "<".getBytes(charset).length > 1) {
            throw XmlParser.error(head, start, "the file is not in the encoding " + name + " that it declares");
        }
        return charset;
    }

    String decode(byte[] bytes) {
        int start = marked ? MARK.getBytes(charset).length : 0;
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer chars = CharBuffer.allocate((int) (bytes.length * (double) decoder.maxCharsPerByte()));
        boolean bad = decoder.decode(ByteBuffer.wrap(bytes, start, bytes.length - start), chars, true)
                .isError();
        String text = chars.flip().toString();
        if (bad) {
            throw XmlParser.error(
                    text,
                    text.length(),
                    "these bytes are not " + charset + "; the XML declaration must name the file's encoding");
        }
        return text;
    }

    byte[] encode(String text) {
        return (marked ? MARK + text : text).getBytes(charset);
    }
}
