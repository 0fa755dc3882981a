package org.samovar.excel.write;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellReference;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.WritesNames;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

/** It streams wherever it can, so Kettle's setting for that is not read. */
@Step(
        name = "Microsoft Excel writer",
        category = Step.Category.OUTPUT,
        summary = "Writes rows into a new or existing workbook, with templates, styles and formulas.")
@Stored({
    "file/name=file_name",
    "file/split=file_add_stepnr",
    "file/add_date=file_add_date",
    "file/add_time=file_add_time",
    "file/extention=file_extention",
    "file/splitevery=file_split",
    "template/*=template_*",
    "template/hidden=template_sheet_hidden",
    "fields/field/*=field_*",
    "fields/field/styleCell=field_style_cell",
    "fields/field/titleStyleCell=field_title_style_cell",
    "fields/field/hyperlinkField=field_hyperlink_field",
    "fields/field/commentField=field_comment_field",
    "fields/field/commentAuthorField=field_comment_author_field"
})
public record ExcelWriter(
        @Xml(".") BookFile file,
        @Xml(".") Target sheet,
        @Xml(".") Content content,

        @Xml("fields/field") @Help("With none, all fields are written.")
        List<Written> fields)
        implements WritesNames {
    /** Which sheet is written, and what it starts as. */
    public record Target(
            @Xml("file/sheetname") @Expand @Initial("Sheet1")
            String sheetName,

            @Xml("file/if_file_exists") @Initial("new") @Label("If the file exists")
            IfExists ifFileExists,

            @Xml("file/if_sheet_exists") @Initial("new") @Label("If the sheet exists")
            IfExists ifSheetExists,

            @Xml("template/enabled") @Label("A new file is a copy of a template")
            boolean useTemplate,

            @Xml("template/filename") @Expand @Refers(Refers.To.FILE) @AppliesIf("useTemplate")
            String template,

            @Xml("template/sheet_enabled") @Label("A new sheet is a copy of another")
            boolean useTemplateSheet,

            @Xml("template/sheetname") @Expand @AppliesIf("useTemplateSheet")
            String templateSheet,

            @Xml("template/hidden") @AppliesIf("useTemplateSheet")
            boolean hideTemplateSheet,

            @Xml("makeSheetActive") @Initial("Y") @Label("Show this sheet on opening")
            boolean activate,

            @Xml("file/protect_sheet") boolean protect,

            @Xml("file/password") @Expand @Shown(Shown.As.SECRET) @AppliesIf("protect")
            String password) {}

    /** What becomes of a file or sheet that is there. */
    public enum IfExists {
        @Spelling("reuse")
        WRITE_INTO_IT,
        @Spelling("new")
        REPLACE_IT
    }

    /** Where the rows go. */
    public record Content(
            @Xml("startingCell") @Expand @Initial("A1") String startingCell,

            @Xml("rowWritingMethod") @Lenient @Label("Existing rows")
            Existing existing,

            @Initial("Y") boolean header,
            boolean footer,
            @Xml("file/autosizecolums") boolean fitColumnWidths,
            @Xml("forceFormulaRecalculation") boolean recalculateFormulas,

            @Xml("leaveExistingStylesUnchanged") @Label("Keep the styles of existing cells")
            boolean keepStyles,

            @Xml("appendLines") @Label("In an existing sheet, start below its last row")
            boolean append,

            @Xml("appendOffset") @Lenient @Label("Move that start by ... rows")
            int offset,

            @Xml("appendEmpty") @Lenient @Label("Leave ... rows empty first")
            int emptyRows,

            @Xml("appendOmitHeader") @Label("In an existing sheet, leave out the header")
            boolean omitHeader) {}

    /** What becomes of the rows in the way. */
    public enum Existing {
        @Spelling("overwrite")
        ARE_OVERWRITTEN,
        @Spelling("push")
        ARE_PUSHED_DOWN
    }

    public record Written(
            @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field,
            @IfBlank("field") String title,

            @Help("As in Excel, such as 0.00 or yyyy-mm-dd.")
            String format,

            @Xml("styleCell") @Help("A cell whose style is copied, such as B2.")
            String styleCell,

            @Xml("titleStyleCell") String titleStyleCell,
            @Help("The values are formulas, such as A1+B1.") boolean formula,

            @Xml("hyperlinkField") @Refers(Refers.To.INPUT_FIELD)
            String linkField,

            @Xml("commentField") @Refers(Refers.To.INPUT_FIELD)
            String commentField,

            @Xml("commentAuthorField") @Refers(Refers.To.INPUT_FIELD)
            String authorField) {}

    @Override
    public Plan bind(StepContext step) {
        SheetWriter.sheetName(sheet.sheetName);
        fields.stream()
                .flatMap(each -> Stream.of(each.field, each.linkField, each.commentField, each.authorField))
                .filter(name -> !name.isEmpty())
                .forEach(step.input()::indexOf);
        CellReference start = reference(content.startingCell.isBlank() ? "A1" : content.startingCell);
        return file.plan(step, !content.append, run -> (target, _) -> open(target, start, run));
    }

    private static CellReference reference(String text) {
        if (!text.strip().matches("(.+!)?\\$?[A-Za-z]{1,3}\\$?[1-9]\\d{0,6}")) {
            throw new SamovarException("'" + text + "' is no cell such as B2.");
        }
        return new CellReference(text.strip());
    }

    private SheetWriter open(Location target, CellReference start, StepRun run) throws IOException {
        boolean reused = target.exists() && sheet.ifFileExists == IfExists.WRITE_INTO_IT;
        Workbook book = SheetWriter.load(
                reused ? target : sheet.useTemplate ? run.files().resolve(sheet.template) : null, file.isXlsx());
        boolean kept = sheet.ifSheetExists == IfExists.WRITE_INTO_IT && book.getSheet(sheet.sheetName) != null;
        Sheet written = kept ? book.getSheet(sheet.sheetName) : newSheet(book);
        if (sheet.activate) {
            book.setActiveSheet(book.getSheetIndex(written));
            book.setSelectedTab(book.getSheetIndex(written));
        }
        if (sheet.protect) {
            written.protectSheet(sheet.password);
        }
        boolean continues = reused && kept;
        int row = !continues
                ? start.getRow()
                : (content.append ? written.getLastRowNum() + 1 : start.getRow()) + content.offset + content.emptyRows;
        List<ColumnWriter.Layout> layouts = fields.isEmpty()
                ? IntStream.of(run.input().positions())
                        .mapToObj(i -> layout(
                                i,
                                new Written("", run.input().field(i).name(), "", "", "", false, "", "", ""),
                                written,
                                run.input()))
                        .toList()
                : fields.stream()
                        .map(each -> layout(run.input().indexOf(each.field), each, written, run.input()))
                        .toList();
        return new SheetWriter(
                target,
                written,
                new CellReference(Math.max(0, row), start.getCol()),
                layouts,
                new SheetWriter.Options(
                        content.header && !(continues && content.omitHeader),
                        content.footer,
                        content.existing == Existing.ARE_PUSHED_DOWN,
                        content.keepStyles,
                        content.fitColumnWidths,
                        content.recalculateFormulas,
                        true),
                run);
    }

    private Sheet newSheet(Workbook book) {
        int replaced = book.getSheetIndex(sheet.sheetName);
        if (replaced >= 0) {
            book.removeSheetAt(replaced);
        }
        if (sheet.useTemplateSheet) {
            int model = book.getSheetIndex(sheet.templateSheet);
            if (model < 0) {
                throw new SamovarException("The workbook has no sheet '" + sheet.templateSheet + "' to copy.");
            }
            int copy = book.getSheetIndex(book.cloneSheet(model));
            book.setSheetName(copy, sheet.sheetName);
            book.setSheetHidden(copy, false);
            book.setSheetHidden(model, sheet.hideTemplateSheet || book.isSheetHidden(model));
        } else {
            book.createSheet(sheet.sheetName);
        }
        if (replaced >= 0) {
            book.setSheetOrder(sheet.sheetName, replaced);
        }
        return book.getSheet(sheet.sheetName);
    }

    /** A date without a format or style would show as a number. */
    private static ColumnWriter.Layout layout(int index, Written each, Sheet written, Schema input) {
        CellStyle base = styleOf(each.styleCell, written);
        String format = each.format.isEmpty()
                        && base == null
                        && input.field(index).type().isTemporal()
                ? "yyyy-mm-dd hh:mm:ss"
                : each.format.startsWith("Image") ? "" : each.format;
        return new ColumnWriter.Layout(
                index,
                each.title.isEmpty() ? each.field : each.title,
                SheetWriter.formatted(written.getWorkbook(), base, format),
                styleOf(each.titleStyleCell, written),
                each.formula,
                false,
                input.find(each.linkField),
                input.find(each.commentField),
                input.find(each.authorField));
    }

    private static CellStyle styleOf(String cell, Sheet written) {
        if (cell.isBlank()) {
            return null;
        }
        CellReference place = reference(cell);
        return Optional.ofNullable(
                        place.getSheetName() == null
                                ? written
                                : written.getWorkbook().getSheet(place.getSheetName()))
                .map(holder -> holder.getRow(place.getRow()))
                .map(row -> row.getCell(place.getCol()))
                .map(Cell::getCellStyle)
                .orElse(null);
    }

    @Override
    public boolean writesName(String field) {
        return (content.header || content.footer) && fields.isEmpty();
    }
}
