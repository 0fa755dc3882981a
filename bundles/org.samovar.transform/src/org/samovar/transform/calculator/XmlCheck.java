package org.samovar.transform.calculator;

import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Tells whether XML is well-formed, without opening any DTD or entity that it names. For one thread. */
final class XmlCheck {
    private final SAXParser parser;

    XmlCheck() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            parser = factory.newSAXParser();
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's XML parser lacks a standard feature", e);
        }
    }

    boolean accepts(InputStream xml) throws IOException {
        return accepts(new InputSource(xml));
    }

    boolean accepts(byte[] xml) {
        return acceptsInMemory(new InputSource(new ByteArrayInputStream(xml)));
    }

    /** The text is already decoded, so the encoding that it declares does not count. */
    boolean accepts(String xml) {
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
        } catch (SAXException | CharConversionException | UnsupportedEncodingException e) {
            return false;
        }
    }
}
