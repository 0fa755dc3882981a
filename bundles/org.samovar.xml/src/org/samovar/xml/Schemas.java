package org.samovar.xml;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.transform.sax.SAXSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.xml.SafeXml;
import org.samovar.core.xml.XmlStreams;
import org.samovar.engine.step.document.Document;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.w3c.dom.ls.LSResourceResolver;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/** Loads XML schemas, with those that they include and import. */
public final class Schemas {
    private Schemas() {}

    static XMLReader reader() {
        try {
            return SafeXml.parser(true).getXMLReader();
        } catch (SAXException e) {
            throw new IllegalStateException("The JDK's XML parser has no reader", e);
        }
    }

    /** Fails unless the document matches the DTD or the schema that it names. */
    public static void validateByOwn(Document document, FileAccess files) throws IOException {
        AtomicBoolean hasDtd = new AtomicBoolean();
        try (InputStream in = document.open()) {
            new XmlStreams().read(in, "", document, xml -> {
                while (xml.next() != XMLStreamConstants.START_ELEMENT) {
                    hasDtd.compareAndSet(false, xml.getEventType() == XMLStreamConstants.DTD);
                }
            });
        }
        try (InputStream in = document.open()) {
            InputSource source = Companions.source(document, in);
            if (hasDtd.get()) {
                Dtds.validate(source, null, document, files);
            } else {
                validator(null, files).validate(new SAXSource(reader(), source));
            }
        } catch (SAXException e) {
            throw new IOException(SafeXml.describe(document, e), e);
        }
    }

    /** Without a file, each document names its schema. */
    static Validator validator(Location file, FileAccess files) throws IOException {
        try {
            SchemaFactory factory = SchemaFactory.newDefaultInstance();
            SafeXml.setLimits(factory::setProperty);
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
            DOMImplementationLS dom = (DOMImplementationLS) DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .getDOMImplementation();
            LSResourceResolver resolver =
                    (type, _, _, systemId, base) -> systemId == null || !XMLConstants.W3C_XML_SCHEMA_NS_URI.equals(type)
                            ? null
                            : companion(dom.createLSInput(), systemId, base, files);
            factory.setResourceResolver(resolver);
            Validator validator = (file == null
                            ? factory.newSchema()
                            : factory.newSchema(new SAXSource(reader(), Companions.open(file))))
                    .newValidator();
            validator.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
            validator.setResourceResolver(file == null ? resolver : null);
            return validator;
        } catch (SAXException e) {
            throw new IOException("The schema cannot be used. " + SafeXml.describe(file, e), e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("The JDK's XML parser lacks its default configuration", e);
        }
    }

    private static LSInput companion(LSInput input, String reference, String base, FileAccess files) {
        try {
            InputSource source = Companions.open(Companions.find(reference, base, files));
            input.setByteStream(source.getByteStream());
            input.setSystemId(source.getSystemId());
            return input;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
