package org.samovar.xml;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.transform.Transformer;
import javax.xml.transform.stream.StreamResult;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.RowArguments;
import org.samovar.engine.entry.TimeStamp;
import org.samovar.engine.step.document.Document;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Entry(
        name = "XSL transformation",
        category = Entry.Category.XML,
        summary = "Writes what an XSLT stylesheet makes of an XML file.")
@Stored({"parameters/parameter/*=param_*", "outputproperties/outputproperty/*=output_property_*"})
public record XsltEntry(
        @Xml("xmlfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("!fromRows") @Label("XML file")
        String xmlFile,

        @Xml("xslfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("!fromRows") @Label("Stylesheet")
        String stylesheet,

        @Xml("outputfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("!fromRows")
        String outputFile,

        @Xml("filenamesfromprevious") @Label("Take these three from the result rows")
        boolean fromRows,

        @Xml("iffileexists") @Lenient @Label("If the output exists")
        IfExists ifExists,

        @Xml("addfiletoresult") @Label("Add the output to the result")
        boolean addToResult,

        @Xml("parameters/parameter") List<Parameter> parameters,

        @Xml(".") Stylesheets options)
        implements EntryLogic {
    /** What an existing output leads to. */
    public enum IfExists {
        @Spelling("-1")
        REPLACE,
        @Spelling("0")
        ADD_THE_TIME,
        @Spelling("1")
        DO_NOTHING,
        @Spelling("2")
        FAIL
    }

    public record Parameter(
            @Expand String name, @Xml("field") @Expand String value) {}

    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        List<List<String>> lines = fromRows
                ? RowArguments.of(previous, run, row -> List.of(row.apply(0), row.apply(1), row.apply(2)))
                : List.of(List.of(xmlFile, stylesheet, outputFile));
        Result result = previous.with(true, 0);
        for (List<String> line : lines) {
            Location wanted = run.files().resolve(line.get(2));
            if (wanted.exists() && ifExists == IfExists.FAIL) {
                throw new IOException(wanted + " exists already.");
            }
            if (!wanted.exists() || ifExists != IfExists.DO_NOTHING) {
                Location target = wanted.exists() && ifExists == IfExists.ADD_THE_TIME
                        ? run.files()
                                .resolve(new TimeStamp(true, true, false, "")
                                        .addTo(line.get(2), true, run.clock().millis()))
                        : wanted;
                Transformer transformer =
                        options.compile(Document.of(run.files().resolve(line.get(1))), run.files());
                Document document = Document.of(run.files().resolve(line.get(0)));
                Map<String, String> values = new HashMap<>();
                parameters.forEach(parameter -> values.put(parameter.name, parameter.value));
                run.changes()
                        .write(
                                target,
                                false,
                                true,
                                out -> options.transform(
                                        transformer, document, values, Schemas.reader(), new StreamResult(out)));
                result = addToResult ? result.plus(run.resultFile(target)) : result;
            }
        }
        return result;
    }
}
