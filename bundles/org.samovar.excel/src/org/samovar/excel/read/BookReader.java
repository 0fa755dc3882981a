package org.samovar.excel.read;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.core.value.ValueType;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.ErrorReports;
import org.samovar.engine.step.common.Titles;
import org.samovar.engine.step.document.Document;
import org.samovar.engine.step.document.DocumentInput;
import org.samovar.engine.step.document.RawRows;

/** One run's parser of {@link ExcelInput}. */
final class BookReader implements DocumentInput.Parser {
    private final ExcelInput settings;
    private final int sheetField;
    private final int rowField;
    private final StepRun run;
    private final ErrorReports reports;
    private final Set<String> otherSheets = new LinkedHashSet<>();
    private boolean anySheet;

    /** The positions are those of the fields for the sheet and its row, or -1. */
    BookReader(ExcelInput settings, int sheetField, int rowField, StepRun run) {
        this.settings = settings;
        this.sheetField = sheetField;
        this.rowField = rowField;
        this.run = run;
        reports = new ErrorReports(settings.errors().folders(), run);
    }

    @Override
    public void read(Document document, RawRows rows) throws IOException {
        try (Book book = settings.open(document.file(), run.conversions().timeZone(), run.workspace())) {
            List<ExcelInput.Sheet> sheets = settings.content().among(book.sheets());
            if (sheets.isEmpty()) {
                run.log().warn(document + " has none of the listed sheets.");
                otherSheets.addAll(book.sheets());
            }
            for (ExcelInput.Sheet sheet : sheets) {
                anySheet = true;
                rows.startSection(sheet.name());
                String table = document + ", sheet '" + sheet.name() + "'";
                SheetRows cells = new SheetRows(
                        settings,
                        settings.content().header() ? fromHeader(book, sheet, table) : sheet,
                        rows,
                        number -> endRow(rows, sheet.name(), number));
                book.read(book.sheets().indexOf(sheet.name()), cells);
                cells.finish();
                cells.firstError()
                        .ifPresent(cell -> run.log()
                                .warn("cells of " + table
                                        + " that hold an error such as #N/A are read as null. The first is " + cell
                                        + "."));
            }
        }
    }

    /** Rows above one that spells the fields' names belong to the header. */
    private ExcelInput.Sheet fromHeader(Book book, ExcelInput.Sheet sheet, String table) throws IOException {
        Titles wanted = new Titles(settings.fields().stream()
                .map(field -> field.definition().name())
                .toList());
        List<List<String>> top =
                SheetTop.read(book, sheet, Titles.MOST_ABOVE + 1).rows();
        if (top.isEmpty()) {
            return sheet;
        }
        int header = IntStream.range(0, top.size())
                .filter(row -> wanted.isHeader(top.get(row)))
                .findFirst()
                .orElse(0);
        wanted.check(top.get(header), table, run.log());
        if (header > 0) {
            run.log()
                    .write(
                            LogLevel.BASIC,
                            "The header of " + table + " is in row " + (sheet.startRow() + header + 1) + ".");
        }
        return sheet.below(header);
    }

    private void endRow(RawRows rows, String sheet, long number) {
        if (sheetField >= 0) {
            rows.text(sheetField, sheet);
        }
        if (rowField >= 0) {
            rows.value(rowField, ValueType.INTEGER, number);
        }
        rows.endRow(number);
    }

    @Override
    public DocumentInput.Verdict judge(Location file, String section, long number, String problem) throws IOException {
        if (!settings.errors().ignoreErrors()) {
            return DocumentInput.Verdict.REJECT;
        }
        reports.badRow(file.name() + "_" + section, number, problem);
        return settings.errors().skipBadRows() ? DocumentInput.Verdict.SKIP : DocumentInput.Verdict.KEEP;
    }

    @Override
    public void miss(FileSelection.Found found) throws IOException {
        if (found.files().isEmpty() || !settings.errors().ignoreErrors()) {
            throw found.files().isEmpty()
                    ? new SetupException(found.problems())
                    : new SamovarException(found.problems());
        }
        reports.missing(found);
    }

    @Override
    public void finish() throws IOException {
        reports.finish();
        if (!anySheet && !otherSheets.isEmpty()) {
            throw new SamovarException("None of the sheets "
                    + settings.content().sheets().stream()
                            .map(ExcelInput.Sheet::name)
                            .toList() + " is found. There are " + otherSheets + ".");
        }
    }
}
