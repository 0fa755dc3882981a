package org.samovar.xml;

import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.transform.Transformer;
import javax.xml.transform.stream.StreamResult;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.EachRow;
import org.samovar.engine.step.document.Document;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.xml.sax.XMLReader;

@Step(
        name = "XSL transformation",
        category = Step.Category.TRANSFORM,
        summary = "Adds a field with what an XSLT stylesheet makes of a row's XML.")
@Stored({"parameters/parameter/*=param_*", "outputproperties/outputproperty/*=output_property_*"})
public record XsltStep(
        @Xml("fieldname") @Refers(Refers.To.INPUT_FIELD) @Required @Label("Field with the XML")
        String field,

        @Xml("resultfieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Required @Initial("result")
        String resultField,

        @Xml("xslfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("!inField") @Label("Stylesheet")
        String file,

        @Xml("xslfilefielduse") @Label("A field gives the stylesheet")
        boolean inField,

        @Xml("xslfilefield") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField") @Label("That field")
        String stylesheetField,

        @Xml("xslfieldisafile") @Default("Y") @AppliesIf("inField") @Label("It names a file")
        boolean namesFile,

        @Xml("parameters/parameter") List<Parameter> parameters,

        @Xml(".") Stylesheets options)
        implements StepLogic {
    private static final int STYLESHEETS_KEPT = 100;

    public record Parameter(
            @Expand String name,
            @Expand @Refers(Refers.To.INPUT_FIELD) String field) {}

    @Override
    public Plan bind(StepContext step) {
        List<String> read = Stream.concat(
                        Stream.of(field, inField ? stylesheetField : ""),
                        parameters.stream().map(Parameter::field))
                .toList();
        return EachRow.planPure(step, read, List.of(Field.of(resultField, ValueType.STRING)), "XSLT01", run -> {
            Map<String, Transformer> compiled = new HashMap<>();
            XMLReader parser = Schemas.reader();
            return texts -> {
                String key = inField ? texts.get(1) : file;
                if (!compiled.containsKey(key)) {
                    compiled.keySet().removeIf(_ -> compiled.size() >= STYLESHEETS_KEPT);
                    compiled.put(
                            key,
                            options.compile(
                                    inField && !namesFile
                                            ? new Document(null, key)
                                            : Document.of(run.files().resolve(key)),
                                    run.files()));
                }
                Map<String, String> values = new HashMap<>();
                for (int i = 0; i < parameters.size(); i++) {
                    values.put(parameters.get(i).name, texts.get(i + 2));
                }
                StringWriter result = new StringWriter();
                options.transform(
                        compiled.get(key), new Document(null, texts.get(0)), values, parser, new StreamResult(result));
                return new Object[] {result.toString()};
            };
        });
    }
}
