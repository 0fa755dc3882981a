package org.samovar.review;

import static org.samovar.review.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.samovar.cli.datatest.DataTest;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** Asks for a new test's name, and which rows to pin. */
final class PinDialog extends LargeDialog {
    private static final String NOT_IN_NAMES = "\\\\/:*?\"<>|\\p{Cntrl}";

    private final Path transformation;
    private final String step;
    private String name;
    private boolean alone;
    private int rows = 20;

    PinDialog(Path transformation, String step) {
        super(message("pin.title"), 660, 310);
        this.transformation = transformation;
        this.step = step;
        name = transformation.getFileName().toString().replaceFirst("\\.[^.]*$", "") + "."
                + step.strip().replaceAll("[\\s" + NOT_IN_NAMES + "]+", "-");
    }

    Path file() {
        return transformation.resolveSibling(name.endsWith(DataTest.EXTENSION) ? name : name + DataTest.EXTENSION);
    }

    boolean isAlone() {
        return alone;
    }

    int rows() {
        return rows;
    }

    @Override
    protected void fill(Composite area) {
        Composite form = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(10, 8).applyTo(form);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(form);
        WidgetFactory.label(SWT.NONE).text(message("pin.name")).create(form);
        Text nameText = WidgetFactory.text(SWT.BORDER).text(name).create(form);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(nameText);
        nameText.setFocus();
        nameText.addListener(SWT.Modify, _ -> {
            name = nameText.getText().strip();
            getButton(OK).setEnabled(name.matches("[^" + NOT_IN_NAMES + "]+"));
        });
        WidgetFactory.label(SWT.NONE).text(message("pin.inputs")).create(form);
        WidgetFactory.button(SWT.RADIO)
                .text(Ui.plain(message("pin.sources", step)))
                .create(form)
                .setSelection(true);
        WidgetFactory.label(SWT.NONE).create(form);
        Button onlyStep = WidgetFactory.button(SWT.RADIO)
                .text(Ui.plain(message("pin.alone", step)))
                .create(form);
        onlyStep.addListener(SWT.Selection, _ -> alone = onlyStep.getSelection());
        WidgetFactory.label(SWT.NONE).text(message("pin.rows")).create(form);
        Spinner limit = new Spinner(form, SWT.BORDER);
        limit.setValues(rows, 1, 5000, 0, 10, 100);
        limit.addListener(SWT.Modify, _ -> rows = limit.getSelection());
        Label note = WidgetFactory.label(SWT.WRAP).text(message("pin.note")).create(area);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(200, SWT.DEFAULT)
                .indent(0, 8)
                .applyTo(note);
        Tint.QUIET.applyTo(note);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        super.createButtonsForButtonBar(parent);
        getButton(OK).setText(message("pin.pin"));
    }

    @Override
    protected void okPressed() {
        if (!Files.exists(file())
                || MessageDialog.openQuestion(
                        getShell(), message("pin.replace"), message("pin.exists", file().getFileName()))) {
            super.okPressed();
        }
    }
}
