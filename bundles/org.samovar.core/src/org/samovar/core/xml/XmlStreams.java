package org.samovar.core.xml;

import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streaming XML parsers that never open a file or host that a document names. An external entity is empty. */
public final class XmlStreams {
    private static final int LONGEST_ATTRIBUTE = 16 << 20;
    private static final int LONGEST_TEXT = 32 << 20;

    private final XMLInputFactory factory = new WstxInputFactory();

    /** Reads events. */
    @FunctionalInterface
    public interface Reading {
        void read(XMLStreamReader xml) throws XMLStreamException, IOException;
    }

    /** Opens the parser. */
    @FunctionalInterface
    private interface Opening {
        XMLStreamReader open() throws XMLStreamException;
    }

    public XmlStreams() {
        factory.setXMLResolver((_, _, _, _) -> InputStream.nullInputStream());
        factory.setProperty("com.ctc.wstx.lazyParsing", false);
        factory.setProperty("com.ctc.wstx.maxAttributeSize", LONGEST_ATTRIBUTE);
        factory.setProperty("com.ctc.wstx.maxTextLength", LONGEST_TEXT);
        factory.setProperty("com.ctc.wstx.minTextSegment", Integer.MAX_VALUE);
    }

    /** A blank encoding is the document's own. The name is for messages. */
    public void read(InputStream in, String encoding, Object name, Reading reading) throws IOException {
        parse(
                () -> encoding.isEmpty()
                        ? factory.createXMLStreamReader(in)
                        : factory.createXMLStreamReader(in, encoding),
                name,
                reading);
    }

    /** The text is already decoded, so the encoding that it declares does not count. */
    public void read(String text, Object name, Reading reading) throws IOException {
        parse(
                () -> factory.createXMLStreamReader(
                        new StringReader(text.startsWith("\uFEFF") ? text.substring(1) : text)),
                name,
                reading);
    }

    private static void parse(Opening opening, Object name, Reading reading) throws IOException {
        try {
            XMLStreamReader xml = opening.open();
            reading.read(xml);
            xml.close();
        } catch (XMLStreamException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNumber();
            throw new IOException(
                    name + line + ": "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        }
    }
}
