package org.samovar.text.property;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.samovar.core.file.Encodings;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.FileList;
import org.samovar.engine.step.document.Document;
import org.samovar.engine.step.document.DocumentInput;
import org.samovar.engine.step.document.DocumentSource;
import org.samovar.engine.step.document.DocumentSource.Option;
import org.samovar.engine.step.document.OriginFields;
import org.samovar.engine.step.document.ReadField;
import org.samovar.engine.step.document.ValueField;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Property input",
        category = Step.Category.INPUT,
        summary = "Gives a row for each key of Java properties files or INI files.")
@Stored({
    "fields/field/*=field_*",
    "file/name=file_name",
    "file/filemask=file_mask",
    "file/exclude_filemask=exclude_file_mask",
    "resolvevaluevariable=resolve_value_variable",
    "resetrownumber=reset_rownumber"
})
public record PropertyInput(
        @Xml(".") Sources files,
        @Xml(".") Content content,
        @Xml("fields/field") List<Wanted> fields,
        @Xml(".") OriginFields addedFields)
        implements StepLogic {
    /** Which files are read. */
    public record Sources(
            @Xml("file") @AppliesIf("!inField") @Label("Files")
            FileList list,

            @Xml("filefield") @Label("Each row names a file")
            boolean inField,

            @Xml("filename_Field") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField")
            String nameField,

            @Xml("isaddresult") @Default("Y") @Label("Add the files to the result")
            boolean addToResult) {}

    /** How they are read. */
    public record Content(
            @Xml("file_type") @Lenient Syntax syntax,
            @Expand @AppliesIf("syntax=INI") String encoding,

            @Expand @AppliesIf("syntax=INI") @Help("Blank for all.")
            String section,

            @Xml("ini_section") @AppliesIf("syntax=INI") boolean addSection,

            @Xml("ini_section_field") @Expand @Refers(Refers.To.NEW_FIELD) @AppliesIf("addSection")
            String sectionField,

            @Xml("resolvevaluevariable") @Label("Replace variables in the values")
            boolean replaceVariables,

            @Xml("resetrownumber") boolean numberEachFileAnew,
            @Lenient @Label("Most rows (0 for all)") long limit) {}

    /** Older files name it in words. */
    public enum Syntax {
        @Spelling({"property", "Properties file"})
        PROPERTIES,
        @Spelling({"ini", "INI file"})
        INI
    }

    public record Wanted(
            @Xml(".") ValueField value, @Lenient Part column) {}

    /** What a field holds. */
    public enum Part {
        @Spelling("key")
        KEY,
        @Spelling("value")
        VALUE
    }

    @Override
    public Plan bind(StepContext step) {
        DocumentSource source = DocumentSource.of(files.list, files.inField, files.nameField)
                .with(Option.FIELD_NAMES_FILE, true)
                .with(Option.ADD_TO_RESULT, files.addToResult)
                .with(Option.NUMBER_EACH_FILE_ANEW, content.numberEachFileAnew);
        List<ReadField> read =
                addedFields.after(fields.stream().map(each -> each.value.bind(step)), step.conversions());
        boolean addsSection = content.addSection && !content.sectionField.isEmpty();
        if (addsSection) {
            read.add(ReadField.plain(
                    Field.of(content.sectionField, ValueType.STRING).withSize(500, -1)));
        }
        return new DocumentInput(source, read, addedFields.facts(), content.limit, "PropertyInput001")
                .plan(step, false, _ -> (document, rows) -> {
                    long number = 0;
                    for (Map.Entry<String, Map<String, String>> section :
                            sections(document).entrySet()) {
                        for (Map.Entry<String, String> pair : section.getValue().entrySet()) {
                            String value = content.replaceVariables
                                    ? step.variables().expand(pair.getValue())
                                    : pair.getValue();
                            IntStream.range(0, fields.size())
                                    .forEach(i ->
                                            rows.text(i, fields.get(i).column == Part.KEY ? pair.getKey() : value));
                            if (addsSection) {
                                rows.text(read.size() - 1, section.getKey());
                            }
                            rows.endRow(++number);
                        }
                    }
                });
    }

    private Map<String, Map<String, String>> sections(Document document) throws IOException {
        if (content.syntax == Syntax.PROPERTIES) {
            Map<String, String> pairs = new LinkedHashMap<>();
            PropertyFiles.read(document.file()).forEach((key, value) -> pairs.put((String) key, (String) value));
            return Map.of("", pairs);
        }
        Map<String, Map<String, String>> all =
                PropertyFiles.readIni(document.file(), Encodings.named(content.encoding));
        if (!content.section.isEmpty() && !all.containsKey(content.section)) {
            throw new IOException(document + " has no section [" + content.section + "], but " + all.keySet() + ".");
        }
        return content.section.isEmpty() ? all : Map.of(content.section, all.get(content.section));
    }
}
