package org.samovar.core.xml;

import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** XML parsers that never open a file or host that a document names. */
public final class SafeXml {
    /** The JDK's own limits refuse ordinary documents, such as one with 100,000 times {@code &amp;}. */
    private static final Map<String, Integer> LIMITS = Map.of(
            "jdk.xml.maxElementDepth", 1000,
            "jdk.xml.elementAttributeLimit", 10_000,
            "jdk.xml.entityExpansionLimit", 100_000,
            "jdk.xml.entityReplacementLimit", 3_000_000,
            "jdk.xml.maxGeneralEntitySizeLimit", 0,
            "jdk.xml.maxParameterEntitySizeLimit", 1_000_000,
            "jdk.xml.totalEntitySizeLimit", 50_000_000);

    /** The way to set a property of a parser or validator. */
    @FunctionalInterface
    public interface Properties {
        void set(String name, Object value) throws SAXException;
    }

    private SafeXml() {}

    public static void setLimits(Properties parser) throws SAXException {
        for (Map.Entry<String, Integer> limit : LIMITS.entrySet()) {
            parser.set(limit.getKey(), limit.getValue().toString());
        }
    }

    public static SAXParser parser(boolean namespaceAware) {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setNamespaceAware(namespaceAware);
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            setLimits(parser::setProperty);
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's XML parser lacks a standard feature", e);
        }
    }

    /** A parser's complaint, with its line. */
    public static String describe(Object file, SAXException problem) {
        String line = problem instanceof SAXParseException at ? ", line " + at.getLineNumber() : "";
        return file + line + ": " + problem.getMessage();
    }
}
