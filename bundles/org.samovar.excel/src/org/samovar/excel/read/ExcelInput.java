package org.samovar.excel.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import java.util.stream.Collectors;
import org.samovar.core.SetupException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.step.FieldFinder;
import org.samovar.engine.step.PartFinder;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.SeeksNames;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.ErrorFolders;
import org.samovar.engine.step.common.FileFacts;
import org.samovar.engine.step.common.FileList;
import org.samovar.engine.step.common.Numbering;
import org.samovar.engine.step.document.DocumentInput;
import org.samovar.engine.step.document.DocumentSource;
import org.samovar.engine.step.document.DocumentSource.Option;
import org.samovar.engine.step.document.ReadField;
import org.samovar.engine.step.document.ValueField;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

/** Kettle's choice of engine and its encoding change nothing here, and are not read. */
@Step(
        name = "Microsoft Excel input",
        category = Step.Category.INPUT,
        summary = "Reads the rows of sheets of .xls and .xlsx workbooks.")
@Stored({
    "file/name=file_name",
    "file/filemask=file_mask",
    "file/exclude_filemask=exclude_file_mask",
    "line_number_files_destination_directory=line_number_files_dest_dir",
    "line_number_files_extension=line_number_files_ext",
    "error_line_files_destination_directory=error_line_files_dest_dir",
    "error_line_files_extension=error_line_files_ext",
    "sheets/sheet/*=sheet_*",
    "fields/field/*=field_*"
})
public record ExcelInput(
        @Xml(".") Sources files,
        @Xml(".") @Label("Sheets") Content content,
        @Xml("fields/field") List<ValueField> fields,
        @Xml(".") Errors errors,
        @Xml(".") Added addedFields)
        implements SeeksNames, FieldFinder, PartFinder {
    /** Which files are read. */
    public record Sources(
            @Xml("file") @AppliesIf("!namedByStep") @Label("Files")
            FileList list,

            @Xml("accept_filenames") @Label("Take file names from a step")
            boolean namedByStep,

            @Xml("accept_stepname") @Refers(Refers.To.INFO_STEP) @AppliesIf("namedByStep")
            String namingStep,

            @Xml("accept_field") @Refers(Refers.To.INFO_FIELD) @AppliesIf("namedByStep")
            String nameField,

            @Expand @Shown(Shown.As.SECRET) String password,

            @Xml("add_to_result_filenames") @Default("Y") @Label("Add the files to the result")
            boolean addToResult) {}

    /** Which of their rows. */
    public record Content(
            @Xml("sheets/sheet") @Help("With none, all sheets are read.")
            List<Sheet> sheets,

            @Initial("Y") @Label("Each starts with a header row")
            boolean header,

            @Xml("noempty") @Default("Y") boolean skipEmptyRows,

            @Xml("stoponempty") @Label("An empty row ends the sheet")
            boolean stopAtEmptyRow,

            @Lenient @Label("Most rows (0 for all)") long limit) {
        /** Those of a workbook, in the order of the list. A single line without a name stands for all. */
        List<Sheet> among(List<String> names) {
            if (sheets.size() > 1 || sheets.size() == 1 && !sheets.get(0).name.isEmpty()) {
                return sheets.stream()
                        .flatMap(sheet -> names.stream()
                                .filter(sheet.name::equalsIgnoreCase)
                                .limit(1)
                                .map(sheet::named))
                        .toList();
            }
            return names.stream()
                    .map((sheets.isEmpty() ? new Sheet("", 0, 0) : sheets.get(0))::named)
                    .toList();
        }
    }

    public record Sheet(
            @Expand @Refers(Refers.To.PART) String name,
            @Xml("startrow") @Lenient @Help("From 0.") int startRow,
            @Xml("startcol") @Lenient @Help("From 0.") int startColumn) {
        Sheet below(int rows) {
            return new Sheet(name, startRow + rows, startColumn);
        }

        Sheet named(String other) {
            return new Sheet(other, startRow, startColumn);
        }
    }

    /** What is done with bad cells and missing files. */
    public record Errors(
            @Help("A cell of another type than its field is an error.")
            boolean strictTypes,

            @Xml("error_ignored") @Help("A cell that cannot be read becomes null, and the run goes on.")
            boolean ignoreErrors,

            @Xml("error_line_skipped") @AppliesIf("ignoreErrors")
            boolean skipBadRows,

            @Xml(".") ErrorFolders folders) {}

    /** A blank one is not added. */
    public record Added(
            @Xml("filefield") @Refers(Refers.To.NEW_FIELD) String fileNameField,
            @Xml("sheetfield") @Refers(Refers.To.NEW_FIELD) String sheetField,

            @Xml("sheetrownumfield") @Refers(Refers.To.NEW_FIELD)
            String sheetRowField,

            @Xml("rownumfield") @Refers(Refers.To.NEW_FIELD) String rowNumberField,
            @Xml(".") FileFacts facts) {}

    @Override
    public Plan bind(StepContext step) {
        if (fields.isEmpty()) {
            throw new SetupException("No field is listed.");
        }
        List<ReadField> read = fields.stream()
                .map(field -> SheetRows.withDigitsAsDates(field.bind(step), step.conversions()))
                .collect(Collectors.toCollection(ArrayList::new));
        List<ReadField> added = List.of(
                ReadField.fileName(addedFields.fileNameField),
                ReadField.plain(
                        Field.of(addedFields.sheetField, ValueType.STRING).withSize(250, -1)),
                ReadField.plain(Numbering.field(addedFields.sheetRowField, step.conversions())),
                ReadField.rowNumber(addedFields.rowNumberField, step.conversions()));
        added.stream().filter(field -> !field.field().name().isEmpty()).forEach(read::add);
        DocumentSource source = DocumentSource.of(files.list, files.namedByStep, files.nameField)
                .from(files.namingStep)
                .with(Option.FIELD_NAMES_FILE, true)
                .with(Option.DROP_INPUT, true)
                .with(Option.MAY_FIND_NONE, true)
                .with(Option.ADD_TO_RESULT, files.addToResult);
        return new DocumentInput(source, read, addedFields.facts, content.limit, "")
                .plan(
                        step,
                        false,
                        run -> new BookReader(this, read.indexOf(added.get(1)), read.indexOf(added.get(2)), run));
    }

    @Override
    public List<String> findParts(FileAccess access) throws IOException {
        try (Book book = open(files.list.first(access), TimeZone.getDefault(), null)) {
            return book.sheets();
        }
    }

    @Override
    public List<Field> findFields(FileAccess access, Conversions conversions) throws IOException {
        try (Book book = open(files.list.first(access), conversions.timeZone(), null)) {
            Sheet sheet = content.among(book.sheets()).stream()
                    .findFirst()
                    .orElseThrow(() ->
                            new IOException("The workbook has none of the listed sheets, but " + book.sheets() + "."));
            return SheetSample.fields(book, sheet, content.header, conversions);
        }
    }

    Book open(Location file, TimeZone zone, Workspace workspace) throws IOException {
        return Book.open(file, files.password, zone, workspace);
    }

    @Override
    public boolean seeksHeader() {
        return content.header;
    }
}
