package org.samovar.ui.repository;

import static org.samovar.ui.Messages.message;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Session;
import org.samovar.repository.Item;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;

/** Chooses the transformation or job of the repository that a job entry runs. */
public final class ChildDialog extends LargeDialog {
    private final String repository;
    private final Map<String, List<Item>> content;
    private Item chosen;

    private ChildDialog(String repository, Map<String, List<Item>> content, FlowKind kind) {
        super(
                kind == FlowKind.JOB ? message("repository.chooseAJob") : message("repository.chooseATransformation"),
                520,
                560);
        this.repository = repository;
        this.content = new HashMap<>(content);
        this.content.replaceAll((_, items) -> items.stream()
                .filter(item -> item.isFolder() || item.kind() == kind)
                .toList());
    }

    public static Optional<Item> choose(Session session, FlowKind kind) {
        return Ui.await(message("repository.readingTheRepository"), session::tree)
                .map(content -> new ChildDialog(session.store().name(), content, kind))
                .filter(ChildDialog::confirm)
                .map(dialog -> dialog.chosen);
    }

    @Override
    protected void fill(Composite area) {
        ItemTree tree = new ItemTree(area, SWT.BORDER);
        tree.showContent(repository, content);
        tree.viewer().addSelectionChangedListener(_ -> {
            chosen = tree.selected(Item.class).filter(item -> !item.isFolder()).orElse(null);
            getButton(OK).setEnabled(chosen != null);
        });
        tree.viewer().addDoubleClickListener(_ -> {
            if (chosen != null) {
                okPressed();
            }
        });
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, message("common.choose"), true).setEnabled(false);
        createButton(parent, CANCEL, message("common.cancel"), false);
    }
}
