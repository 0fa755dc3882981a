package org.samovar.model.xml;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

/** Prints elements: old ones as they were read, new ones in the indentation and line ends of their document. */
final class XmlPrinter {
    private final String lineEnd;
    private final String indentUnit;
    private final CharsetEncoder encoder;

    /** Takes the style from the document as it was read. */
    XmlPrinter(Element document, Charset charset) {
        Element root = document.children.get(0);
        String first = root.children.isEmpty() ? root.tail : root.children.get(0).lead;
        String sample = first + root.lead + document.tail;
        lineEnd = sample.contains("\r\n") ? "\r\n" : sample.contains("\r") ? "\r" : "\n";
        indentUnit = root.children.isEmpty()
                ? "  "
                : lineStart(first).replace("\r", "").replace("\n", "");
        encoder = charset.newEncoder();
    }

    String escape(String text) {
        return XmlText.encode(text, lineEnd, encoder);
    }

    String print(Element document) {
        StringBuilder out = new StringBuilder();
        Element root = document.children.get(0);
        print(root, lineEnd, out.append(root.lead));
        return out.append(document.tail).toString();
    }

    /** The line start is the line end and indentation before the element, or empty if it starts no line. */
    private void print(Element element, String lineStart, StringBuilder out) {
        out.append(element.startTag);
        String childStart = lineStart.isEmpty() ? "" : lineStart + indentUnit;
        for (Element child : element.children) {
            if (child.lead != null) {
                childStart = lineStart(child.lead);
                break;
            }
        }
        for (Element child : element.children) {
            childStart = child.lead == null ? childStart : lineStart(child.lead);
            print(child, childStart, out.append(child.lead == null ? childStart : child.lead));
        }
        out.append(element.tail == null ? lineStart : element.tail).append(element.endTag);
    }

    private String lineStart(String lead) {
        int start = Math.max(lead.lastIndexOf('\n'), lead.lastIndexOf('\r')) + 1;
        String line = lead.substring(start);
        return start == 0
                ? ""
                : lineEnd
                        + line.substring(0, line.length() - line.stripLeading().length());
    }
}
