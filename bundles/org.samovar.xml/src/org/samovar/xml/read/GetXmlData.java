package org.samovar.xml.read;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.samovar.core.SetupException;
import org.samovar.core.file.FileAccess;
import org.samovar.engine.step.PartFinder;
import org.samovar.engine.step.PathFinder;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.SeeksNames;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.document.DocumentInput;
import org.samovar.engine.step.document.DocumentSettings;
import org.samovar.engine.step.document.DocumentSource;
import org.samovar.engine.step.document.DocumentSource.Option;
import org.samovar.engine.step.document.OriginFields;
import org.samovar.engine.step.document.ReadField;
import org.samovar.engine.step.document.ValueField;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Get data from XML",
        category = Step.Category.INPUT,
        summary = "Gives a row for each node at a path, with fields that XPath finds from there.")
@Stored({
    "fields/field/element_type=element_type",
    "fields/field/result_type=result_type",
    "fields/field/*=field_*",
    "file/name=file_name",
    "file/filemask=file_mask",
    "file/exclude_filemask=exclude_file_mask"
})
public record GetXmlData(
        @Xml(".") @Label("Source") Sources source,
        @Xml(".") Content content,
        @Xml("fields/field") List<XmlField> fields,
        @Xml(".") OriginFields addedFields)
        implements SeeksNames, PathFinder, PartFinder {
    /** Where the XML comes from. */
    public record Sources(
            @Xml(".") DocumentSettings documents,

            @Xml("XmlField") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField") @Label("That field")
            String field,

            @Xml("readurl") @AppliesIf("inField") @Label("It holds an address")
            boolean namesAddress) {}

    /** How it is read. */
    public record Content(
            @Xml("loopxpath") @Expand @Refers(Refers.To.PART) @Help("Each node at this XPath gives a row.")
            String loopPath,

            @Xml("prunePath")
            @Expand
            @Help(
                    "Needed only for a large file whose paths are not simple: each element here is dropped once it is read.")
            String prunePath,

            @Xml("ignorecomments") boolean ignoreComments,

            @Xml("validating") @Label("Validate against the document's DTD or schema")
            boolean validate,

            @Xml("usetoken") @Label("@_name- in a path stands for an earlier field")
            boolean useTokens) {}

    public record XmlField(
            @Xml(".") ValueField value,

            @Xml("xpath") @Expand @Help("From the loop's node.")
            String path,

            @Xml("element_type") @Lenient @Label("Its last name is")
            Kind kind,

            @Xml("result_type") @Lenient Take take) {
        String fullPath() {
            return kind == Kind.AN_ATTRIBUTE ? path.replaceFirst("(^|/)(?=[^/@]+$)", "$1@") : path;
        }
    }

    /** What a path's last name stands for, unless it has an @. */
    public enum Kind {
        @Spelling("node")
        A_NODE,
        @Spelling({"attribute", "attribut"})
        AN_ATTRIBUTE
    }

    /** What a field gets of its node. */
    public enum Take {
        @Spelling("valueof")
        ITS_TEXT,
        @Spelling("singlenode")
        ITS_XML
    }

    @Override
    public Plan bind(StepContext step) {
        // It is not @Required, since Spoon binds the step to offer the paths.
        if (content.loopPath.isBlank()) {
            throw new SetupException("No loop path is given.");
        }
        List<ReadField> read =
                addedFields.after(fields.stream().map(field -> field.value.bind(step)), step.conversions());
        DocumentSource from = source.documents.source(source.field).with(Option.FIELD_NAMES_FILE, source.namesAddress);
        return new DocumentInput(from, read, addedFields.facts(), source.documents.limit(), "GetXMLData001")
                .plan(step, true, run -> new LoopReader(content, fields, run.files()));
    }

    @Override
    public List<String> findParts(FileAccess files) throws IOException {
        return Outline.of(source.documents.list().first(files), "").elements();
    }

    @Override
    public Map<String, List<String>> findSamples(FileAccess files) throws IOException {
        return Outline.of(source.documents.list().first(files), content.loopPath)
                .samples();
    }

    @Override
    public boolean seeks(String field) {
        return content.useTokens && fields.stream().anyMatch(each -> each.path().contains("@_" + field + "-"));
    }
}
