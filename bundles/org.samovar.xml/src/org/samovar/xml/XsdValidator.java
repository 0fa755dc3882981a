package org.samovar.xml;

import java.io.IOException;
import java.io.InputStream;
import javax.xml.transform.sax.SAXSource;
import javax.xml.validation.Validator;
import org.samovar.core.file.Location;
import org.samovar.core.xml.SafeXml;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

@Entry(name = "XSD validator", category = Entry.Category.XML, summary = "Is true if an XML file matches a schema.")
public record XsdValidator(
        @Xml("xmlfilename") @Expand @Required @Refers(Refers.To.FILE) @Label("XML file")
        String xmlFile,

        @Xml("xsdfilename") @Expand @Required @Refers(Refers.To.FILE) @Label("XSD file")
        String xsdFile)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Validator validator = Schemas.validator(run.files().resolve(xsdFile), run.files());
        Location document = run.files().resolve(xmlFile);
        try (InputStream in = document.read()) {
            validator.validate(new SAXSource(Schemas.reader(), new InputSource(in)));
            return previous.withSuccess(true);
        } catch (SAXException e) {
            run.log().write(LogLevel.ERROR, SafeXml.describe(document, e));
            return previous.withSuccess(false);
        }
    }
}
