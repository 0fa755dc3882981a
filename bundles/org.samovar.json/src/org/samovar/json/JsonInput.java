package org.samovar.json;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.samovar.core.file.FileAccess;
import org.samovar.engine.step.PathFinder;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.document.Document;
import org.samovar.engine.step.document.DocumentInput;
import org.samovar.engine.step.document.DocumentSettings;
import org.samovar.engine.step.document.DocumentSource;
import org.samovar.engine.step.document.DocumentSource.Option;
import org.samovar.engine.step.document.OriginFields;
import org.samovar.engine.step.document.ReadField;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "JSON input",
        category = Step.Category.INPUT,
        summary = "Gives a row for each match of some JSONPath expressions, in JSON or JSON Lines.")
@Stored({
    "fields/field/*=field_*",
    "file/name=file_name",
    "file/filemask=file_mask",
    "file/exclude_filemask=exclude_file_mask"
})
public record JsonInput(
        @Xml(".") @Label("Source") Sources source,
        @Xml("fields/field") List<PathField> fields,

        @Xml("ignoreMissingPath") @Initial("Y") @Label("A path that matches nothing gives null")
        boolean ignoreMissingPaths,

        @Xml("defaultPathLeafToNull") @Default("Y") @Label("A missing last member counts as a match")
        boolean missingLeafIsNull,

        @Xml(".") OriginFields addedFields)
        implements StepLogic, PathFinder {
    /** Where the JSON comes from. */
    public record Sources(
            @Xml(".") DocumentSettings documents,

            @Xml("valueField") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField") @Label("That field")
            String field,

            @Xml("readurl") @AppliesIf("inField") @Label("It holds an address")
            boolean namesAddress,

            @Xml("removeSourceField") @AppliesIf("inField") @Label("Remove it")
            boolean removeField) {}

    @Override
    public Plan bind(StepContext step) {
        List<ReadField> read =
                addedFields.after(fields.stream().map(field -> field.value().bind(step)), step.conversions());
        List<String> paths = fields.stream().map(PathField::path).toList();
        JsonValues values =
                new JsonValues(read.stream().map(field -> field.field().type()).toList());
        JsonMatcher matcher = SimplePaths.of(paths).orElseGet(() -> new AnyPaths(paths, missingLeafIsNull));
        DocumentSource from = source.documents
                .source(source.field)
                .with(Option.FIELD_NAMES_FILE, source.namesAddress)
                .with(Option.DROP_FIELD, source.removeField);
        return new DocumentInput(from, read, addedFields.facts(), source.documents.limit(), "JsonInput001")
                .plan(step, false, _ -> (document, rows) -> {
                    Matches matches = new Matches(rows, values, paths.size());
                    JsonTrees.read(document, parser -> matcher.match(parser, matches));
                    matches.finish(document, ignoreMissingPaths ? List.of() : paths);
                });
    }

    @Override
    public Map<String, List<String>> findSamples(FileAccess files) throws IOException {
        return JsonSamples.of(Document.of(source.documents.list().first(files)));
    }
}
