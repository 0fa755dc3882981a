package org.samovar.xml;

import java.io.IOException;
import java.io.UncheckedIOException;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.sax.SAXSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.xml.SafeXml;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Loads XML schemas, with those that they include and import. */
final class Schemas {
    private Schemas() {}

    static Validator validator(Location file, FileAccess files) throws IOException {
        try {
            SchemaFactory factory = SchemaFactory.newDefaultInstance();
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
            DOMImplementationLS dom = (DOMImplementationLS) DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .getDOMImplementation();
            factory.setResourceResolver((type, namespace, publicId, systemId, base) ->
                    systemId == null || !XMLConstants.W3C_XML_SCHEMA_NS_URI.equals(type)
                            ? null
                            : companion(dom.createLSInput(), systemId, base, files));
            Validator validator = factory.newSchema(
                            new SAXSource(SafeXml.parser(true).getXMLReader(), Companions.open(file)))
                    .newValidator();
            validator.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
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
