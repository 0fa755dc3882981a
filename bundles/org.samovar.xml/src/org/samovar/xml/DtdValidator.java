package org.samovar.xml;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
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
import org.samovar.engine.step.document.Document;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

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
            Dtds.validate(
                    new InputSource(dtd == null ? in : withDoctype(in, document)),
                    dtd,
                    Document.of(document),
                    run.files());
            return previous.withSuccess(true);
        } catch (SAXException e) {
            throw new SamovarException(SafeXml.describe(document, e), e);
        }
    }

    /** The parser validates only against a DTD that the document names. */
    private static InputStream withDoctype(InputStream in, Location document) throws IOException {
        try {
            Transformer copier = TransformerFactory.newDefaultInstance().newTransformer();
            copier.setOutputProperty(OutputKeys.METHOD, "xml");
            copier.setOutputProperty(OutputKeys.DOCTYPE_SYSTEM, "given.dtd");
            ByteArrayOutputStream copy = new ByteArrayOutputStream();
            copier.transform(new SAXSource(Schemas.reader(), new InputSource(in)), new StreamResult(copy));
            return new ByteArrayInputStream(copy.toByteArray());
        } catch (TransformerException e) {
            throw new IOException(document + " is not well formed: " + e.getMessage(), e);
        }
    }
}
