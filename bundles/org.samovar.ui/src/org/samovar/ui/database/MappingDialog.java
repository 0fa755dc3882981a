package org.samovar.ui.database;

import static org.samovar.ui.Messages.message;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.samovar.ide.form.ColumnMapping;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** Chooses a field of the input for each column of a table. */
final class MappingDialog extends LargeDialog {
    private static final int GUESS = IDialogConstants.CLIENT_ID;

    private final List<org.samovar.engine.sql.TableColumn> columns;
    private final List<String> fields;
    private final Map<String, String> pairs;
    private final Map<String, Combo> boxes = new LinkedHashMap<>();
    private Label unused;

    /** The pairs are changed if the user chooses OK; a column without a field then has a blank one. */
    MappingDialog(
            String table,
            List<org.samovar.engine.sql.TableColumn> columns,
            List<String> fields,
            Map<String, String> pairs) {
        super(message("database.mapFieldsTo", table), 680, 600);
        this.columns = columns;
        this.fields = fields;
        this.pairs = pairs;
    }

    @Override
    protected void fill(Composite area) {
        ScrolledComposite scroller = new ScrolledComposite(area, SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(scroller);
        Composite content = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .spacing(14, 4)
                .extendedMargins(0, 14, 0, 0)
                .applyTo(content);
        for (String title : List.of(message("database.column"), message("common.type"), message("common.field"))) {
            WidgetFactory.label(SWT.NONE)
                    .text(title)
                    .font(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT))
                    .create(content);
        }
        columns.forEach(column -> addRow(content, column));
        scroller.setContent(content);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setMinHeight(content.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        unused = new Label(area, SWT.WRAP);
        Tint.QUIET.applyTo(unused);
        GridDataFactory.fillDefaults().hint(100, 40).applyTo(unused);
        if (pairs.isEmpty()) {
            guess();
        }
        showUnused();
    }

    private void addRow(Composite content, org.samovar.engine.sql.TableColumn column) {
        new Label(content, SWT.NONE).setText(Ui.plain(column.name()));
        Tint.QUIET.applyTo(WidgetFactory.label(SWT.NONE)
                .text(column.generated() ? message("database.generated", column.typeName()) : column.typeName())
                .create(content));
        String now = pairs.getOrDefault(column.name(), "");
        Combo box = new Combo(content, SWT.READ_ONLY);
        box.setItems(Stream.of(List.of(""), fields, List.of(now))
                .flatMap(List::stream)
                .distinct()
                .toArray(String[]::new));
        box.setText(now);
        box.addListener(SWT.Selection, _ -> showUnused());
        box.addListener(SWT.MouseWheel, event -> event.doit = false);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(box);
        boxes.put(column.name(), box);
    }

    private void guess() {
        boxes.forEach((column, box) -> ColumnMapping.guess(column, fields)
                .filter(_ -> box.getText().isEmpty())
                .ifPresent(box::setText));
        showUnused();
    }

    private void showUnused() {
        List<String> left = fields.stream()
                .filter(field ->
                        boxes.values().stream().noneMatch(box -> box.getText().equals(field)))
                .toList();
        unused.setText(Ui.plain(
                left.isEmpty()
                        ? message("database.everyFieldUsed")
                        : message("database.notUsed", String.join(", ", left))));
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, GUESS, message("database.guessByName"), false);
        super.createButtonsForButtonBar(parent);
    }

    @Override
    protected void buttonPressed(int id) {
        if (id == GUESS) {
            guess();
        } else if (id == OK) {
            boxes.forEach((column, box) -> pairs.put(column, box.getText()));
        }
        super.buttonPressed(id);
    }
}
