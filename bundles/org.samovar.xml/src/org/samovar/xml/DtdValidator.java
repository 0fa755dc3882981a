package org.samovar.xml;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.xml.SafeXml;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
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

        @Xml("dtdfilename") @Expand @Refers(Refers.To.FILE) @Label("DTD file")
        String dtdFile)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Location document = run.files().resolve(xmlFile);
        Location dtd = ownDtd ? null : run.files().resolve(dtdFile);
        try (InputStream in = document.read()) {
            XMLReader reader = SafeXml.parser(false).getXMLReader();
            reader.setFeature("http://xml.org/sax/features/validation", true);
            Handler handler = new Handler(document, dtd, run.files());
            reader.setEntityResolver(handler);
            reader.setErrorHandler(handler);
            reader.parse(new InputSource(in));
            return previous.withSuccess(true);
        } catch (SAXException e) {
            throw new SamovarException(SafeXml.describe(document, e), e);
        }
    }

    /** The parser asks only for the DTD, since it skips external entities. */
    private static final class Handler extends DefaultHandler2 {
        private final Location document;
        private final Location dtd;
        private final FileAccess files;

        Handler(Location document, Location dtd, FileAccess files) {
            this.document = document;
            this.dtd = dtd;
            this.files = files;
        }

        @Override
        public InputSource getExternalSubset(String name, String base) throws IOException {
            return dtd == null ? null : Companions.open(dtd);
        }

        @Override
        public InputSource resolveEntity(String name, String publicId, String base, String systemId)
                throws IOException {
            if (dtd == null && !systemId.toLowerCase(Locale.ROOT).endsWith(".dtd")) {
                throw new IOException(document + " names " + systemId + " as its DTD, but only a .dtd file is opened.");
            }
            return Companions.open(dtd == null ? Companions.find(systemId, document.uri(), files) : dtd);
        }

        @Override
        public void error(SAXParseException problem) throws SAXException {
            throw problem;
        }
    }
}
