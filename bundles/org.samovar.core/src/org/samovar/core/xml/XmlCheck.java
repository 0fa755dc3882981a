package org.samovar.core.xml;

import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.util.Optional;
import javax.xml.parsers.SAXParser;
import org.samovar.core.file.Location;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Tells whether XML is well-formed, without opening any DTD or entity that it names. For one thread. */
public final class XmlCheck {
    private final SAXParser parser = SafeXml.parser(false);

    public boolean accepts(InputStream xml) throws IOException {
        return accepts(new InputSource(xml));
    }

    /** Empty if the file is well formed. */
    public Optional<String> problemOf(Location file) throws IOException {
        try (InputStream in = file.read()) {
            parser.parse(in, new DefaultHandler());
            return Optional.empty();
        } catch (SAXException e) {
            return Optional.of(SafeXml.describe(file, e));
        }
    }

    public boolean accepts(byte[] xml) {
        return acceptsInMemory(new InputSource(new ByteArrayInputStream(xml)));
    }

    /** The text is already decoded, so the encoding that it declares does not count. */
    public boolean accepts(String xml) {
        return acceptsInMemory(new InputSource(new StringReader(xml.startsWith("\uFEFF") ? xml.substring(1) : xml)));
    }

    private boolean acceptsInMemory(InputSource xml) {
        try {
            return accepts(xml);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean accepts(InputSource xml) throws IOException {
        try {
            parser.parse(xml, new DefaultHandler());
            return true;
        } catch (SAXException | CharConversionException | UnsupportedEncodingException _) {
            return false;
        }
    }
}
