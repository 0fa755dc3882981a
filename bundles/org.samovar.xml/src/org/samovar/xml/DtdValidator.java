package org.samovar.xml;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamResult;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.core.xml.SafeXml;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

@Entry(name = "DTD validator", category = Entry.Category.XML, summary = "Is true if an XML file matches a DTD.")
public record DtdValidator(
        @Xml("xmlfilename") @Expand @Required @Refers(Refers.To.FILE) @Label("XML file")
        String xmlFile,

        @Xml("dtdintern") @Label("Use the document's own DTD")
        boolean ownDtd,

        @Xml("dtdfilename") @Expand @Refers(Refers.To.FILE) @Label("DTD file") @AppliesIf("!ownDtd")
        String dtdFile)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Location document = run.files().resolve(xmlFile);
        Location dtd = ownDtd ? null : run.files().resolve(dtdFile);
        try (InputStream in = document.read()) {
            XMLReader reader = SafeXml.parser(false).getXMLReader();
            reader.setFeature("http://xml.org/sax/features/validation", true);
            reader.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", true);
            DefaultHandler2 handler = new DefaultHandler2() {
                @Override
                public InputSource resolveEntity(String name, String publicId, String base, String systemId)
                        throws IOException {
                    return Companions.open(dtd == null ? ownDtd(systemId, document, run) : dtd);
                }

                @Override
                public void error(SAXParseException problem) throws SAXException {
                    throw problem;
                }
            };
            reader.setEntityResolver(handler);
            reader.setErrorHandler(handler);
            reader.parse(new InputSource(dtd == null ? in : withDoctype(in, document)));
            return previous.withSuccess(true);
        } catch (SAXException e) {
            throw new SamovarException(SafeXml.describe(document, e), e);
        }
    }

    /** The parser validates only against a DTD that the document names. */
    private static InputStream withDoctype(InputStream in, Location document) throws IOException, SAXException {
        try {
            Transformer copier = TransformerFactory.newDefaultInstance().newTransformer();
            copier.setOutputProperty(OutputKeys.METHOD, "xml");
            copier.setOutputProperty(OutputKeys.DOCTYPE_SYSTEM, "given.dtd");
            ByteArrayOutputStream copy = new ByteArrayOutputStream();
            copier.transform(
                    new SAXSource(SafeXml.parser(true).getXMLReader(), new InputSource(in)), new StreamResult(copy));
            return new ByteArrayInputStream(copy.toByteArray());
        } catch (TransformerException e) {
            throw new IOException(document + " is not well formed: " + e.getMessage(), e);
        }
    }

    /** The parser asks only for the DTD, since it skips external entities. */
    private static Location ownDtd(String systemId, Location document, EntryRun run) throws IOException {
        if (!systemId.toLowerCase(Locale.ROOT).endsWith(".dtd")) {
            throw new IOException(document + " names " + systemId + " as its DTD, but only a .dtd file is opened.");
        }
        return Companions.find(systemId, document.uri(), run.files());
    }
}
