package org.samovar.excel.write;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellReference;
import org.samovar.core.file.Location;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.WritesNames;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Microsoft Excel output",
        category = Step.Category.OUTPUT,
        summary = "Writes rows as a sheet of a workbook.")
@Stored({
    "file/name=file_name",
    "file/split=file_add_stepnr",
    "file/add_date=file_add_date",
    "file/add_time=file_add_time",
    "file/extention=file_extention",
    "file/splitevery=file_split",
    "template/*=template_*",
    "fields/field/*=field_*"
})
public record ExcelOutput(
        @Xml(".") BookFile file,
        @Xml(".") Content content,
        @Xml(".") Looks looks,

        @Xml("fields/field") @Help("With none, all fields are written.")
        List<Written> fields)
        implements WritesNames {
    /** What the sheet holds. Rows go below those that it has. */
    public record Content(
            @Xml("file/sheetname") @Expand @Initial("Sheet1")
            String sheetName,

            @Initial("Y") boolean header,
            boolean footer,
            @Label("Add to a file that exists") boolean append,
            @Xml("file/create_parent_folder") boolean createParentFolder,
            @Xml("file/autosizecolums") boolean fitColumnWidths,

            @Xml("template/enabled") @Label("Start from a template")
            boolean useTemplate,

            @Xml("template/filename") @Expand @Refers(Refers.To.FILE) @AppliesIf("useTemplate")
            String template,

            @Xml("template/append") @Initial("Y") @Label("Write below the template's rows") @AppliesIf("useTemplate")
            boolean belowTemplate,

            @Xml("file/protect_sheet") boolean protect,

            @Xml("file/password") @Expand @Shown(Shown.As.SECRET) @AppliesIf("protect")
            String password) {}

    public record Written(
            @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field,

            @Help("As in Excel, such as 0.00 or yyyy-mm-dd.")
            String format) {}

    @Override
    public Plan bind(StepContext step) {
        List<Written> written = fields.isEmpty()
                ? step.input().names().stream()
                        .map(name -> new Written(name, ""))
                        .toList()
                : fields;
        written.forEach(each -> step.input().indexOf(each.field));
        String name = SheetWriter.sheetName(content.sheetName.isEmpty() ? "Sheet1" : content.sheetName);
        return file.plan(step, true, run -> (target, _) -> open(target, name, written, run));
    }

    private SheetWriter open(Location target, String name, List<Written> written, StepRun run) throws IOException {
        boolean reused = content.append && target.exists();
        Workbook book = SheetWriter.load(
                reused ? target : content.useTemplate ? run.files().resolve(content.template) : null, file.isXlsx());
        boolean continues = reused && book.getSheet(name) != null;
        if (book.getSheet(name) == null) {
            book.setSheetName(book.getSheetIndex(content.useTemplate ? book.cloneSheet(0) : book.createSheet()), name);
        }
        Sheet sheet = book.getSheet(name);
        if (content.protect) {
            sheet.protectSheet(content.password);
        }
        int row = continues
                ? sheet.getLastRowNum() + 1
                : looks.addImage(sheet, content.belowTemplate ? sheet.getLastRowNum() + 1 : 0, run.files());
        CellStyle titles = looks.ofHeader(book);
        CellStyle plain = looks.ofRows(book);
        List<ColumnWriter.Layout> layouts = new ArrayList<>();
        for (Written each : written) {
            int index = run.input().indexOf(each.field);
            ValueType type = run.input().field(index).type();
            CellStyle ofTemplate = content.useTemplate ? sheet.getColumnStyle(layouts.size()) : null;
            String format = !type.isNumeric() && !type.isTemporal()
                    ? ""
                    : !each.format.isEmpty()
                            ? each.format.replace("SSS", "000").replace("'", "\"")
                            : type.isNumeric() ? "###,###.00" : "m/d/yy h:mm";
            CellStyle style = ofTemplate != null && ofTemplate.getIndex() > 0
                    ? ofTemplate
                    : SheetWriter.formatted(book, plain, format);
            layouts.add(new ColumnWriter.Layout(index, each.field, style, titles, false, true, -1, -1, -1));
        }
        SheetWriter writer = new SheetWriter(
                target,
                sheet,
                new CellReference(row, 0),
                layouts,
                new SheetWriter.Options(
                        content.header && !continues,
                        content.footer,
                        false,
                        false,
                        content.fitColumnWidths,
                        false,
                        true),
                run);
        if (content.header && !continues && looks.headerHeight() > 0 && looks.headerHeight() != Looks.USUAL_HEIGHT) {
            writer.setHeightOfLastRow(looks.headerHeight());
        }
        return writer;
    }

    @Override
    public boolean writesName(String field) {
        return (content.header || content.footer)
                && (fields.isEmpty()
                        || fields.stream().anyMatch(each -> each.field().equalsIgnoreCase(field)));
    }
}
