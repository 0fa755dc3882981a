package org.samovar.xml;

import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.transform.sax.SAXSource;
import javax.xml.validation.Validator;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.EachRow;
import org.samovar.engine.step.document.Document;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

@Step(
        name = "XSD validator",
        category = Step.Category.TRANSFORM,
        summary = "Adds a field that tells whether a row's XML matches a schema.")
public record XsdValidatorStep(
        @Xml("xmlstream") @Refers(Refers.To.INPUT_FIELD) @Required @Label("Field with the XML")
        String field,

        @Xml("xmlsourcefile") @Label("It names a file") boolean namesFile,
        @Xml("xsdsource") @Lenient @Label("The schema is") SchemaSource schema,

        @Xml("xdsfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("schema=A_FILE") @Label("XSD file")
        String xsdFile,

        @Xml("xsddefinedfield") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("schema=NAMED_BY_A_FIELD") @Label("XSD field")
        String xsdField,

        @Xml("resultfieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Required @Initial("result")
        String resultField,

        @Xml("outputstringfield") @Label("Give a text, not a Boolean")
        boolean asText,

        @Xml("ifxmlvalid") @Expand @AppliesIf("asText") String textIfValid,
        @Xml("ifxmlunvalid") @Expand @AppliesIf("asText") String textIfNot,
        @Xml("addvalidationmsg") @Label("Add what is wrong") boolean addMessage,

        @Xml("validationmsgfield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("message") @AppliesIf("addMessage")
        String messageField)
        implements StepLogic {
    /** Where the schema is named. */
    public enum SchemaSource {
        @Spelling("filename")
        A_FILE,
        @Spelling("fieldname")
        NAMED_BY_A_FIELD,
        @Spelling("noneed")
        NAMED_BY_THE_DOCUMENT
    }

    @Override
    public Plan bind(StepContext step) {
        List<Field> added = List.of(
                        Field.of(resultField, asText ? ValueType.STRING : ValueType.BOOLEAN),
                        Field.of(messageField, ValueType.STRING))
                .subList(0, addMessage && !messageField.isEmpty() ? 2 : 1);
        return EachRow.planPure(
                step, List.of(field, schema == SchemaSource.NAMED_BY_A_FIELD ? xsdField : ""), added, "XSD001", run -> {
                    Map<String, Validator> validators = new HashMap<>();
                    XMLReader parser = Schemas.reader();
                    return texts -> {
                        String xsd = schema == SchemaSource.A_FILE ? xsdFile : texts.get(1);
                        if (!validators.containsKey(xsd)) {
                            validators.put(
                                    xsd,
                                    Schemas.validator(
                                            schema == SchemaSource.NAMED_BY_THE_DOCUMENT
                                                    ? null
                                                    : run.files().resolve(xsd),
                                            run.files()));
                        }
                        String problem = null;
                        Document document = namesFile
                                ? Document.of(run.files().resolve(texts.get(0)))
                                : new Document(null, texts.get(0));
                        try (InputStream in = document.open()) {
                            validators.get(xsd).validate(new SAXSource(parser, Companions.source(document, in)));
                        } catch (SAXException e) {
                            problem = e.getMessage();
                        }
                        Object result = asText ? problem == null ? textIfValid : textIfNot : (Object) (problem == null);
                        return Arrays.copyOf(new Object[] {result, problem}, added.size());
                    };
                });
    }
}
