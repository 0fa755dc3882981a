package org.samovar.xml.write;

import java.nio.charset.StandardCharsets;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;

/** Builds lines of XML as UTF-8, one straight after the other. Text that needs no escaping is never decoded. */
final class XmlLines {
    private final BytesBuilder lines;
    private int length;

    /** The parts of an element that are the same in every row. */
    record Tags(byte[] start, byte[] end) {
        Tags(String name) {
            this(utf8("<" + name), utf8("</" + name + ">"));
        }
    }

    XmlLines(int rows) {
        lines = new BytesBuilder(rows, 128 * rows);
    }

    /** Attributes may follow. */
    void start(Tags element) {
        append(element.start, 0, element.start.length);
    }

    /** Returns what {@link #end} needs to tell whether content has followed. */
    int startContent() {
        append('>');
        return length;
    }

    void end(Tags element, int contentStart) {
        if (length == contentStart) {
            length--;
            append('/');
            append('>');
        } else {
            append(element.end, 0, element.end.length);
        }
    }

    void text(BytesColumn texts, int row, String field) {
        byte[] data = texts.data();
        boolean plain = true;
        for (int at = texts.starts()[row]; at < texts.ends()[row]; at++) {
            int unit = data[at] & 0xFF;
            // U+FFFE and U+FFFF, which XML cannot hold, begin with EF.
            plain &= unit >= ' ' && unit != '&' && unit != '<' && unit != '>' && unit != 0xEF;
        }
        if (plain) {
            append(data, texts.starts()[row], texts.ends()[row]);
        } else {
            append(Markup.text(texts.string(row), row, field));
        }
    }

    void append(String markup) {
        byte[] bytes = utf8(markup);
        append(bytes, 0, bytes.length);
    }

    void append(char ascii) {
        lines.reserve(length + 1)[lines.position() + length++] = (byte) ascii;
    }

    void endLine() {
        append('\n');
        lines.endValue(lines.position() + length);
        length = 0;
    }

    BytesColumn build() {
        return lines.build();
    }

    private void append(byte[] data, int from, int to) {
        System.arraycopy(data, from, lines.reserve(length + to - from), lines.position() + length, to - from);
        length += to - from;
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
