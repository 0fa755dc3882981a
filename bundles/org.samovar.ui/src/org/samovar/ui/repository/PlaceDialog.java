package org.samovar.ui.repository;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Map;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.samovar.ide.Session;
import org.samovar.ide.Words;
import org.samovar.repository.Item;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;

/** Asks for a folder and a name in the repository. */
public final class PlaceDialog extends LargeDialog {
    /** What {@link #open} returns if the user would rather have a file. */
    public static final int AS_FILE = IDialogConstants.CLIENT_ID;

    private final Session session;
    private final Map<String, List<Item>> content;
    private final boolean saves;
    private Item item;
    private ItemTree tree;
    private Text name;

    /** For saving, or else for renaming and moving. */
    public PlaceDialog(Session session, Map<String, List<Item>> content, Item item, boolean saves) {
        super(
                saves ? message("repository.saveIn", session.store().name()) : message("repository.renameOrMove"),
                520,
                560);
        this.session = session;
        this.content = content;
        this.item = item;
        this.saves = saves;
    }

    public Item item() {
        return item;
    }

    @Override
    protected void fill(Composite area) {
        tree = new ItemTree(area, SWT.BORDER);
        tree.showContent(session.store().name(), content);
        tree.select(Item.folder(item.folder()));
        name = Fields.text(Fields.grid(area), message("common.name"), item.name(), SWT.NONE);
        name.selectAll();
        name.setFocus();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        if (saves) {
            createButton(parent, AS_FILE, message("repository.saveAsFile.ask"), false);
        }
        createButton(parent, OK, saves ? message("common.save") : message("repository.ok"), true);
        createButton(parent, CANCEL, message("common.cancel"), false);
    }

    @Override
    protected void buttonPressed(int id) {
        if (id == AS_FILE) {
            setReturnCode(id);
            close();
        } else {
            super.buttonPressed(id);
        }
    }

    @Override
    protected void okPressed() {
        Item chosen = new Item(tree.folder(), name.getText().strip(), item.kind());
        boolean taken = content.getOrDefault(chosen.folder(), List.of()).stream()
                .anyMatch(other -> other.kind() == chosen.kind() && other.name().equalsIgnoreCase(chosen.name()));
        if (Ui.attempt(getShell().getText(), chosen::checked)
                && (!saves
                        || !taken
                        || MessageDialog.openConfirm(
                                getShell(),
                                message("common.save"),
                                message("repository.replaceItem", Words.of(chosen))))) {
            item = chosen;
            super.okPressed();
        }
    }
}
