package org.samovar.text.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.Compression;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.FieldFinder;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.SeeksNames;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.FileFacts;
import org.samovar.engine.step.common.FileList;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.MarkedBase64;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.text.input.parse.LineFilter;
import org.samovar.text.input.parse.Sample;
import org.samovar.text.input.parse.TextFormat;

@Step(
        name = "Text file input",
        category = Step.Category.INPUT,
        summary = "Reads many delimited or fixed-width files, with filters, footers and tolerance for errors.")
@Stored({
    "fields/field/*=field_*",
    "file/name=file_name",
    "file/filemask=file_mask",
    "file/exclude_filemask=exclude_file_mask",
    "file/type=file_type",
    "line_number_files_destination_directory=line_number_files_dest_dir",
    "line_number_files_extension=line_number_files_ext",
    "error_line_files_destination_directory=error_line_files_dest_dir",
    "error_line_files_extension=error_line_files_ext",
    "file/zipped=file_zipped"
})
public record TextFileInput(
        @Xml(".") Sources files,
        @Xml(".") TextContent content,
        @Xml(".") TextErrors errors,
        @Xml("filters/filter") List<Filter> filters,
        @Xml("fields/field") List<TextField> fields,
        @Xml(".") Added addedFields,
        @Lenient @Label("Most rows (0 for all)") long limit,

        @Xml("date_format_lenient") @Default("Y") @Help("Read 31 April as 1 May rather than fail.")
        boolean lenientDates,

        @Xml("date_format_locale") String dateLocale)
        implements SeeksNames, FieldFinder {

    /** Which files are read. */
    public record Sources(
            @Xml("file") @AppliesIf("!namedByStep") @Label("Files")
            FileList list,

            @Xml("file/compression") Compression compression,

            @Xml("file/zipped") @Label("Zipped (older files)") @Shown(Shown.As.NEVER)
            boolean zipped,

            @Xml("accept_filenames") @Label("Take file names from a step")
            boolean namedByStep,

            @Xml("accept_stepname") @Refers(Refers.To.INFO_STEP) @AppliesIf("namedByStep")
            String namingStep,

            @Xml("accept_field") @Refers(Refers.To.INFO_FIELD) @AppliesIf("namedByStep")
            String nameField,

            @Xml("passing_through_fields") @Label("Keep that step's fields") @AppliesIf("namedByStep")
            boolean passFields,

            @Xml("add_to_result_filenames") @Default("Y") @Label("Add the files to the result")
            boolean addToResult) {}

    /** Drops or keeps the lines that hold a text. */
    public record Filter(
            @Xml("filter_string") @Help("Lines that hold this text are skipped.") @Shown(Shown.As.DECODED)
            String text,

            @Xml("filter_position") @Default("-1") @Lenient int position,

            @Xml("filter_is_last_line") @Help("Stop reading at such a line.")
            boolean endsFile,

            @Xml("filter_is_positive") @Help("Keep only such lines.")
            boolean keeps) {}

    /** Fields that tell where a row came from. */
    public record Added(
            @Xml("include") boolean addFileName,

            @Xml("include_field") @Refers(Refers.To.NEW_FIELD) @AppliesIf("addFileName")
            String fileNameField,

            @Xml("rownum") boolean addRowNumber,

            @Xml("rownum_field") @Refers(Refers.To.NEW_FIELD) @AppliesIf("addRowNumber")
            String rowNumberField,

            @Xml("rownumByFile") @AppliesIf("addRowNumber") boolean numberEachFileAnew,
            @Xml(".") FileFacts facts) {}

    @Override
    public Plan bind(StepContext step) {
        Conversions conversions = step.conversions();
        Schema output = Schema.EMPTY;
        if (files.namedByStep()) {
            Schema naming = files.namingStep().isEmpty() ? step.input() : step.input(files.namingStep());
            naming.indexOf(files.nameField());
            output = files.passFields() ? naming : output;
        }
        List<ColumnReader> readers = new ArrayList<>();
        for (TextField declared : fields) {
            Field field = declared.field().field(conversions, "", false);
            field = field.withFormat(field.format().withDates(new Format.Dates(lenientDates, dateLocale, "")));
            output = output.plus(field);
            readers.add(declared.reader(field, conversions));
        }
        output = output.plus(errors.fields(conversions));
        if (addedFields.addFileName()) {
            output = output.plus(conversions
                    .newField(addedFields.fileNameField(), ValueType.STRING)
                    .withSize(100, -1));
        }
        if (addedFields.addRowNumber()) {
            output = output.plus(Numbering.field(addedFields.rowNumberField(), conversions));
        }
        output = output.plus(addedFields.facts().fields(ValueType.STRING, conversions));
        TextFormat format = content.format(fields, lineFilters(step.variables()::expand));
        return Plan.pulling(
                        output,
                        (run, out) ->
                                new TextReading(this, run, out, new FileScan(run, out, format, readers)).readAll())
                .rejecting(errors.badFileFields(conversions));
    }

    @Override
    public List<Field> findFields(FileAccess access, Conversions conversions) throws IOException {
        List<Location> found = files.list().find(access).files();
        try (Compression.Entries entries = files.compression()
                .read(found.stream()
                        .findFirst()
                        .orElseThrow(() -> new IOException("None of the listed files exists.")))) {
            InputStream first = Objects.requireNonNullElse(entries.next(), InputStream.nullInputStream());
            return Sample.fields(first, content.format(List.of(), lineFilters(UnaryOperator.identity())), conversions);
        }
    }

    private List<LineFilter> lineFilters(UnaryOperator<String> expand) {
        List<LineFilter> lineFilters = new ArrayList<>();
        for (Filter filter : filters) {
            String text = expand.apply(MarkedBase64.decode(filter.text()));
            if (!text.isEmpty()) {
                lineFilters.add(new LineFilter(text, filter.position(), filter.keeps(), filter.endsFile()));
            }
        }
        return lineFilters;
    }

    @Override
    public boolean seeksHeader() {
        return content.header();
    }
}
