package org.samovar.files.steps;

import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.samovar.core.file.ByteOrderMark;
import org.samovar.core.file.Encodings;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.FileList;
import org.samovar.engine.step.common.Numbering;
import org.samovar.engine.step.document.DocumentInput;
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
        name = "Load file content in memory",
        category = Step.Category.INPUT,
        summary = "Gives a row with the whole content of each file.")
@Stored({
    "fields/field/element_type=element_type",
    "fields/field/*=field_*",
    "file/name=file_name",
    "file/filemask=file_mask",
    "file/exclude_filemask=excludefile_mask"
})
public record LoadFileInput(
        @Xml(".") Sources files,
        @Xml("fields/field") List<Content> fields,
        @Xml(".") OriginFields addedFields) implements StepLogic {
    /** Which files are read. */
    public record Sources(
            @Xml("file") @AppliesIf("!inField") @Label("Files")
            FileList list,

            @Xml("IsInFields") @Label("Each row names a file")
            boolean inField,

            @Xml("DynamicFilenameField") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField")
            String nameField,

            @Expand @Help("Such as UTF-8 or windows-1252.") String encoding,
            @Xml("IsIgnoreEmptyFile") boolean skipEmptyFiles,
            @Xml("IsIgnoreMissingPath") boolean skipMissingFiles,

            @Xml("addresultfile") @Label("Add the files to the result")
            boolean addToResult,

            @Lenient @Label("Most rows (0 for all)") long limit) {}

    public record Content(
            @Xml(".") ValueField value,
            @Xml("element_type") @Lenient Part part) {}

    /** What a field holds. */
    public enum Part {
        @Spelling("content")
        CONTENT,
        @Spelling("size")
        SIZE
    }

    @Override
    public Plan bind(StepContext step) {
        Charset charset = Encodings.named(files.encoding);
        DocumentSource source = DocumentSource.of(files.list, files.inField, files.nameField)
                .with(Option.FIELD_NAMES_FILE, true)
                .with(Option.MAY_FIND_NONE, true)
                .with(Option.SKIP_EMPTY, files.skipEmptyFiles)
                .with(Option.SKIP_MISSING, files.skipMissingFiles)
                .with(Option.ADD_TO_RESULT, files.addToResult);
        List<ReadField> read = addedFields.after(
                fields.stream()
                        .map(each -> each.part == Part.SIZE
                                        && each.value.definition().type() == ValueType.NONE
                                ? ReadField.plain(
                                        Numbering.field(each.value.definition().name(), step.conversions()))
                                : each.value.bind(step)),
                step.conversions());
        return new DocumentInput(source, read, addedFields.facts(), files.limit, "")
                .plan(step, false, _ -> (document, rows) -> {
                    byte[] bytes;
                    try (InputStream in = document.open()) {
                        bytes = in.readAllBytes();
                    }
                    for (int i = 0; i < fields.size(); i++) {
                        if (fields.get(i).part == Part.SIZE) {
                            rows.value(i, ValueType.INTEGER, (long) bytes.length);
                        } else if (read.get(i).field().type() == ValueType.BINARY) {
                            rows.value(i, ValueType.BINARY, bytes);
                        } else {
                            rows.text(i, ByteOrderMark.decode(bytes, charset, document));
                        }
                    }
                    rows.endRow(1);
                });
    }
}
