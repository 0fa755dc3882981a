package org.samovar.ui.database;

import static org.samovar.ui.Messages.message;

import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.samovar.ide.form.ConnectionForm;
import org.samovar.model.Connection;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;
import org.samovar.ui.form.FormView;
import org.samovar.ui.form.Surroundings;

/** A connection's form, with its Test button. */
public final class ConnectionPanel {
    private final Composite panel;
    private final Composite buttons;
    private final FormView form;
    private final Label verdict;

    /** The supplier is asked on the UI thread for the test, which runs off it and gives the server's name. */
    public ConnectionPanel(
            Composite parent, Connection connection, Surroundings around, Supplier<Callable<String>> test) {
        panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(10, 6).applyTo(panel);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(panel);
        form = new FormView(panel, ConnectionForm.of(connection), around);
        ((GridData) panel.getChildren()[0].getLayoutData()).horizontalSpan = 2;
        buttons = new Composite(panel, SWT.NONE);
        buttons.setLayout(RowLayoutFactory.fillDefaults().spacing(6).create());
        verdict = new Label(panel, SWT.NONE);
        Tint.GOOD.applyTo(verdict);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(verdict);
        addButton(message("database.test"), () -> {
            verdict.setText("");
            Ui.await(message("database.test"), test.get())
                    .ifPresent(product -> verdict.setText(Ui.plain(message("database.connected", product))));
        });
    }

    public Control control() {
        return panel;
    }

    public void refresh() {
        form.refresh();
    }

    public void addButton(String label, Runnable work) {
        Ui.button(buttons, label, work).setLayoutData(new RowData(92, SWT.DEFAULT));
    }
}
