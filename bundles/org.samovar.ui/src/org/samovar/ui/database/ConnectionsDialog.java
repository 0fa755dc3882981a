package org.samovar.ui.database;

import static org.samovar.ui.Messages.message;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.samovar.ide.database.Access;
import org.samovar.ide.edit.ConnectionEdits;
import org.samovar.model.Connection;
import org.samovar.model.Flow;
import org.samovar.ui.Editing;
import org.samovar.ui.Icons;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;
import org.samovar.ui.form.FlowSurroundings;

/** Lists, adds, edits and tests the connections of a transformation or job. */
public final class ConnectionsDialog extends LargeDialog {
    private final Editing editing;
    private Connection selected;
    private org.eclipse.swt.widgets.List names;
    private Composite detail;
    private Button remove;

    private ConnectionsDialog(Editing editing) {
        super(message("database.connections"), 900, 660);
        this.editing = editing;
    }

    /** Starts at the connection of that name, or with a new one if there is none. Returns the name of that shown last. */
    public static Optional<String> edit(Editing editing, String name) {
        ConnectionsDialog dialog = new ConnectionsDialog(editing);
        editing.tryOut(message("database.changeConnections"), () -> {
            Flow flow = editing.flow();
            dialog.selected = ConnectionEdits.named(flow, name)
                    .or(() -> flow.getConnections().stream().findFirst())
                    .orElseGet(() -> ConnectionEdits.add(flow));
            return dialog.confirm();
        });
        return Optional.ofNullable(dialog.selected)
                .filter(_ -> dialog.getReturnCode() == OK)
                .map(Connection::getName);
    }

    @Override
    protected void fill(Composite area) {
        Composite both = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 6).applyTo(both);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(both);
        names = new org.eclipse.swt.widgets.List(both, SWT.BORDER | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(false, true)
                .hint(190, 100)
                .applyTo(names);
        names.addListener(
                SWT.Selection,
                _ -> select(editing.flow().getConnections().get(Math.max(0, names.getSelectionIndex()))));
        detail = new Composite(both, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(detail);
        GridDataFactory.fillDefaults().span(1, 2).grab(true, true).applyTo(detail);
        GridDataFactory.fillDefaults()
                .hint(92, SWT.DEFAULT)
                .applyTo(Ui.button(both, message("common.new"), () -> select(ConnectionEdits.add(editing.flow()))));
        remove = Ui.button(both, message("common.remove"), this::remove);
        GridDataFactory.fillDefaults().hint(92, SWT.DEFAULT).applyTo(remove);
        editing.listen(names, this::list);
        select(selected);
    }

    private void list() {
        names.setItems(editing.flow().getConnections().stream()
                .map(Connection::getName)
                .toArray(String[]::new));
        names.setSelection(editing.flow().getConnections().indexOf(selected));
        remove.setEnabled(selected != null);
    }

    private void select(Connection connection) {
        Ui.commitTyping();
        selected = connection;
        Stream.of(detail.getChildren()).forEach(Control::dispose);
        list();
        if (connection != null) {
            if (editing.inspection().sharedConnections().stream().anyMatch(connection.getName()::equalsIgnoreCase)) {
                CLabel note = new CLabel(detail, SWT.NONE);
                note.setImage(Icons.of("warning"));
                note.setText(message("database.sharedWins"));
            }
            ConnectionPanel panel = new ConnectionPanel(detail, connection, new FlowSurroundings(editing), () -> {
                Access access = new Access(editing.document().snapshot(), connection.getName());
                return () -> access.with(Access::product);
            });
            panel.addButton(
                    message("database.explore.ask"),
                    () -> new ExplorerDialog(new Access(editing.document().snapshot(), connection.getName()), false)
                            .open());
            editing.listen(panel.control(), panel::refresh);
        }
        detail.layout();
    }

    private void remove() {
        int uses = ConnectionEdits.uses(editing.flow(), selected.getName()).size();
        if (uses == 0
                || MessageDialog.openConfirm(
                        getShell(),
                        message("common.remove"),
                        message("database.removeUsed", selected.getName(), uses))) {
            editing.flow().getConnections().remove(selected);
            select(editing.flow().getConnections().stream().findFirst().orElse(null));
        }
    }
}
