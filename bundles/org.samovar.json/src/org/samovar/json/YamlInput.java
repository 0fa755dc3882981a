package org.samovar.json;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.document.DocumentInput;
import org.samovar.engine.step.document.DocumentSettings;
import org.samovar.engine.step.document.OriginFields;
import org.samovar.engine.step.document.RawRows;
import org.samovar.engine.step.document.ReadField;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.representer.Representer;

@Step(
        name = "YAML input",
        category = Step.Category.INPUT,
        summary = "Gives a row for each YAML document, or for each item of a document that is a list.")
@Stored({"fields/field/*=field_*", "file/name=file_name", "file/filemask=file_mask"})
public record YamlInput(
        @Xml(".") @Label("Source") Sources source,

        @Xml("fields/field") @Help("A path is a top-level key, or blank for the whole.")
        List<PathField> fields,

        @Xml(".") OriginFields addedFields)
        implements StepLogic {

    /** Where the YAML comes from. */
    public record Sources(
            @Xml(".") DocumentSettings documents,

            @Xml("YamlField") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField") @Label("That field")
            String field) {}

    @Override
    public Plan bind(StepContext step) {
        List<ReadField> read =
                addedFields.after(fields.stream().map(field -> field.value().bind(step)), step.conversions());
        JsonValues values =
                new JsonValues(read.stream().map(field -> field.field().type()).toList());
        return new DocumentInput(
                        source.documents.source(source.field),
                        read,
                        addedFields.facts(),
                        source.documents.limit(),
                        "YamlInput001")
                .plan(step, false, _ -> {
                    YamlDocuments documents = new YamlDocuments();
                    Yaml yaml = new Yaml(
                            documents,
                            new Representer(new DumperOptions()),
                            new DumperOptions(),
                            documents.getLoadingConfig());
                    return (document, rows) -> {
                        try (InputStream in = document.open()) {
                            YamlDocuments.checkLengths(document);
                            long number = 0;
                            for (Object whole : yaml.loadAll(in)) {
                                for (Object item : whole instanceof List<?> items
                                        ? items
                                        : Stream.ofNullable(whole).toList()) {
                                    put(item, whole instanceof List, values, rows, yaml);
                                    rows.endRow(++number);
                                }
                            }
                        } catch (YAMLException e) {
                            throw new IOException(
                                    document
                                            + (e.getCause() instanceof CharacterCodingException
                                                    ? " is not valid UTF-8. Save it in that encoding."
                                                    : ": " + e.getMessage()),
                                    e);
                        }
                    };
                });
    }

    /** An item of a list that has none of the keys goes whole into the first field. */
    private void put(Object item, boolean inList, JsonValues values, RawRows rows, Yaml yaml) {
        Map<?, ?> keyed = item instanceof Map<?, ?> map
                        && (!inList || fields.stream().anyMatch(field -> map.containsKey(field.path())))
                ? map
                : null;
        for (int i = 0; i < fields.size(); i++) {
            String path = fields.get(i).path();
            Object value = keyed == null ? i == 0 ? item : null : path.isEmpty() ? item.toString() : keyed.get(path);
            if (value != null) {
                values.put(
                        rows,
                        i,
                        value instanceof List ? yaml.dump(value) : value instanceof Map ? describe(value) : value);
            }
        }
    }

    private static String describe(Object value) {
        return value instanceof Map<?, ?> map
                ? map.entrySet().stream()
                        .map(each -> each.getKey() + ":  " + describe(each.getValue()))
                        .collect(Collectors.joining(",", "{", "}"))
                : String.valueOf(value);
    }
}
