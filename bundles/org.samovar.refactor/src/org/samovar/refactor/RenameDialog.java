package org.samovar.refactor;

import static org.samovar.refactor.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.samovar.engine.lineage.Edit;
import org.samovar.engine.lineage.Insertion;
import org.samovar.engine.lineage.Lineage;
import org.samovar.engine.lineage.Rename;
import org.samovar.ide.Ide;
import org.samovar.ide.Words;
import org.samovar.model.ModelPackage;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Setting;
import org.samovar.ui.Editing;
import org.samovar.ui.Icons;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Listing;
import org.samovar.ui.Ui;

/** Asks for a field's new name, and shows what the rename would edit while the user types. */
final class RenameDialog extends LargeDialog {
    private static final int PAUSE_MILLIS = 250;

    private final Transformation model;
    private final Lineage lineage;
    private final String step;
    private final String first;
    private final Runnable plan = this::plan;
    private Combo field;
    private Text name;
    private Button shields;
    private CLabel status;
    private Listing<Line> edits;
    private Listing<Rename.Notice> notices;
    private Rename.Request request;
    private Rename rename;

    /** One line of the preview. */
    private record Line(String step, String setting, String before, String after, String icon) {}

    private RenameDialog(Transformation model, Lineage lineage, String step, String first) {
        super(message("rename.title"), 820, 600);
        this.model = model;
        this.lineage = lineage;
        this.step = step;
        this.first = first;
    }

    /** Gives the new name, if the user went ahead. */
    static Optional<String> open(Editing editing, Step step, String field) {
        Tracing.askDatabases(editing, message("rename.title"));
        return Ui.await(message("rename.title"), Tracing.of(editing)).flatMap(lineage -> {
            if (lineage.fieldsAt(step.getName()).isEmpty()) {
                MessageDialog.openInformation(Ui.shell(), message("rename.title"), editing.whyNoFields());
                return Optional.empty();
            }
            RenameDialog dialog = new RenameDialog((Transformation) editing.flow(), lineage, step.getName(), field);
            if (!dialog.confirm()) {
                return Optional.empty();
            }
            editing.edit(message("rename.undo"), () -> dialog.rename.applyTo(dialog.model));
            return Optional.of(dialog.request.name());
        });
    }

    @Override
    protected void fill(Composite area) {
        Composite top = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).spacing(8, 8).applyTo(top);
        GridDataFactory.fillDefaults().applyTo(top);
        WidgetFactory.label(SWT.NONE).text(message("column.field")).create(top);
        field = new Combo(top, SWT.READ_ONLY);
        field.setItems(lineage.fieldsAt(step).toArray(String[]::new));
        field.select(Math.max(0, field.indexOf(first)));
        WidgetFactory.label(SWT.NONE).text(message("rename.name")).create(top);
        name = WidgetFactory.text(SWT.BORDER).text(field.getText()).create(top);
        for (Control control : List.of(field, name)) {
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(200, SWT.DEFAULT)
                    .applyTo(control);
        }
        shields = WidgetFactory.button(SWT.CHECK)
                .text(message("rename.shields"))
                .onSelect(_ -> changed())
                .create(area);
        shields.setSelection(true);
        edits = new Listing<>(
                area,
                List.of(
                        Listing.Column.text(message("column.step"), 20, Line::step),
                        Listing.Column.text(message("rename.setting"), 38, Line::setting),
                        Listing.Column.text(message("rename.before"), 14, Line::before),
                        Listing.Column.text(message("rename.after"), 14, Line::after)),
                Line::icon);
        GridDataFactory.fillDefaults().grab(true, true).hint(200, 160).applyTo(edits.table());
        notices = new Listing<>(
                area,
                List.of(
                        Listing.Column.text(message("column.step"), 20, Rename.Notice::step),
                        Listing.Column.text(message("rename.look"), 66, Texts::notice)),
                _ -> "warning");
        GridDataFactory.fillDefaults().hint(200, 100).applyTo(notices.table());
        status = new CLabel(area, SWT.NONE);
        GridDataFactory.fillDefaults().hint(200, 24).applyTo(status);
        field.addListener(SWT.Selection, _ -> name.setText(field.getText()));
        name.addListener(SWT.Modify, _ -> changed());
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        super.createButtonsForButtonBar(parent);
        getButton(OK).setText(message("rename.do"));
        changed();
        name.selectAll();
        (first.isEmpty() ? field : name).setFocus();
    }

    private void changed() {
        request = new Rename.Request(step, field.getText(), name.getText().strip(), shields.getSelection());
        getButton(OK).setEnabled(false);
        tell(message("rename.working"), false);
        status.getDisplay().timerExec(PAUSE_MILLIS, plan);
    }

    private void plan() {
        Rename.Request asked = request;
        if (!status.isDisposed()) {
            Ui.inBackground(
                    status,
                    message("rename.title"),
                    () -> lineage.rename(asked, Ide.DECLARATIONS),
                    found -> {
                        if (asked.equals(request)) {
                            show(found);
                        }
                    },
                    problem -> tell(problem, true));
        }
    }

    private void show(Rename found) {
        rename = found;
        List<Line> lines = found.edits().stream().flatMap(this::lines).toList();
        edits.show(lines);
        notices.show(found.notices());
        getButton(OK).setEnabled(found.refusal().isEmpty());
        found.refusal()
                .ifPresentOrElse(
                        refusal -> tell(Texts.refusal(refusal), refusal.obstacle() != Rename.Obstacle.NO_NEW_NAME),
                        () -> tell(
                                message(
                                        "rename.summary",
                                        lines.size(),
                                        found.notices().size()),
                                false));
    }

    private void tell(String text, boolean isError) {
        status.setText(Ui.plain(text));
        status.setImage(isError ? Icons.of("error") : null);
    }

    private Stream<Line> lines(Edit edit) {
        return switch (edit) {
            case Edit.Text text -> Stream.of(new Line(text.step(), label(text), text.before(), text.after(), "edit"));
            case Insertion added ->
                added.rows().stream()
                        .map(row -> new Line(
                                added.step(),
                                message("rename.newStep", added.target()),
                                row.get("name"),
                                row.get("rename"),
                                "add"));
        };
    }

    private String label(Edit.Text text) {
        List<Setting> settings = text.settingsIn(model);
        if (settings.isEmpty()) {
            return text.feature() == ModelPackage.Literals.STEP__PARTITION_FIELD
                    ? message("rename.partitionField")
                    : message("rename.errorField");
        }
        return settings.stream().map(Words::of).collect(Collectors.joining(": "));
    }
}
