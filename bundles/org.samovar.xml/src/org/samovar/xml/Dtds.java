package org.samovar.xml;

import java.io.IOException;
import java.util.Locale;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.xml.SafeXml;
import org.samovar.engine.step.document.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/** Validates documents against DTDs. */
final class Dtds {
    private Dtds() {}

    /** With a null DTD, the one that the document names is used. */
    static void validate(InputSource source, Location dtd, Document document, FileAccess files)
            throws IOException, SAXException {
        XMLReader reader = SafeXml.parser(false).getXMLReader();
        reader.setFeature("http://xml.org/sax/features/validation", true);
        reader.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", true);
        DefaultHandler2 handler = new DefaultHandler2() {
            @Override
            public InputSource resolveEntity(String name, String publicId, String base, String systemId)
                    throws IOException {
                return Companions.open(dtd == null ? named(systemId, document, files) : dtd);
            }

            @Override
            public void error(SAXParseException problem) throws SAXException {
                throw problem;
            }
        };
        reader.setEntityResolver(handler);
        reader.setErrorHandler(handler);
        reader.parse(source);
    }

    /** The parser asks only for the DTD, since it skips external entities. */
    private static Location named(String systemId, Document document, FileAccess files) throws IOException {
        if (!systemId.toLowerCase(Locale.ROOT).endsWith(".dtd")) {
            throw new IOException(document + " names " + systemId + " as its DTD, but only a .dtd file is opened.");
        }
        return Companions.find(
                systemId, document.file() == null ? null : document.file().uri(), files);
    }
}
