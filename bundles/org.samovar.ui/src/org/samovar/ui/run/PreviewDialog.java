package org.samovar.ui.run;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.samovar.engine.Row;
import org.samovar.ide.run.Preview;
import org.samovar.ui.Icons;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;

/** The rows of a preview as they come. Closing it stops the run. */
final class PreviewDialog extends LargeDialog {
    private static final int MORE = IDialogConstants.CLIENT_ID;
    private static final int FIRST_ADDED = MORE + 1;
    private static final int TICK_MILLIS = 80;

    private final Preview preview;
    private final int limit;
    private final List<IConfigurationElement> added;
    private CLabel status;
    private RowsTable table;
    private Preview.State shown;

    /** Rows that are made up are of no use to other bundles, which then get no buttons. */
    PreviewDialog(String step, Preview preview, int limit, boolean madeUp) {
        super(message("run.rowsOf", step), 1000, 620);
        this.preview = preview;
        this.limit = limit;
        added = madeUp
                ? List.of()
                : List.of(Platform.getExtensionRegistry().getConfigurationElementsFor(Ui.ID + ".previewButtons"));
    }

    /** Opens it, and gives the added button that closed it, if one did. */
    Optional<PreviewButton> ask() throws CoreException {
        int pressed = open() - FIRST_ADDED;
        return pressed < 0
                ? Optional.empty()
                : Optional.of((PreviewButton) added.get(pressed).createExecutableExtension("class"));
    }

    @Override
    protected void fill(Composite area) {
        status = new CLabel(area, SWT.NONE);
        GridDataFactory.fillDefaults().hint(100, 26).applyTo(status);
        table = new RowsTable(area);
        status.addListener(SWT.Dispose, _ -> preview.stop());
        Ui.later(status, this::tick);
    }

    private void tick() {
        if (status.isDisposed()) {
            return;
        }
        Preview.State state = preview.state();
        if (state != shown || state == Preview.State.RUNNING) {
            shown = state;
            show();
        }
        status.getDisplay().timerExec(TICK_MILLIS, this::tick);
    }

    private void show() {
        List<Row> rows = preview.rows();
        List<String> errors = preview.errors();
        table.show(rows);
        int count = rows.size();
        status.setText(Ui.plain(
                switch (shown) {
                    case RUNNING -> message("run.rowsSoFar", count);
                    case AT_LIMIT -> message("run.rowsAtLimit", count);
                    case AT_MATCH -> message("run.rowsAtMatch", count);
                    case ENDED ->
                        errors.isEmpty() ? message("run.rowsInAll", count) : StringUtils.normalizeSpace(errors.get(0));
                }));
        status.setImage(Icons.of(
                switch (shown) {
                    case RUNNING -> "running";
                    case AT_LIMIT, AT_MATCH -> "paused";
                    case ENDED -> errors.isEmpty() ? "hop-true" : "hop-false";
                }));
        getButton(MORE).setEnabled(shown == Preview.State.AT_LIMIT || shown == Preview.State.AT_MATCH);
        if (shown == Preview.State.AT_MATCH) {
            table.table().setSelection(rows.size() - 1);
        }
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        for (int i = 0; i < added.size(); i++) {
            createButton(parent, FIRST_ADDED + i, added.get(i).getAttribute("label"), false);
        }
        createButton(parent, MORE, message("run.moreRows"), false);
        createButton(parent, OK, message("common.close"), true);
    }

    @Override
    protected void buttonPressed(int id) {
        if (id == MORE) {
            preview.more(limit);
            shown = null;
        } else if (id >= FIRST_ADDED) {
            setReturnCode(id);
            close();
        }
        super.buttonPressed(id);
    }
}
