package org.samovar.ui.repository;

import static org.samovar.ui.Messages.message;

import java.io.File;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.part.ViewPart;
import org.samovar.ide.Session;
import org.samovar.repository.Item;
import org.samovar.repository.Repositories;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;

/** Lists the user's repositories, and once one is connected, explores it. */
public final class RepositoryView extends ViewPart {
    public static final String ID = Ui.ID + ".repository";

    private ItemTree tree;
    private Composite invitation;
    private Action disconnect;

    /** Reads the repository again, if the view is there. */
    public static void refreshIfOpen() {
        if (Ui.page().findView(ID) instanceof RepositoryView view) {
            view.refresh();
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        tree = new ItemTree(parent, SWT.NONE);
        tree.viewer().addDoubleClickListener(_ -> open());
        invitation = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(6, 6).applyTo(invitation);
        GridDataFactory.fillDefaults().applyTo(invitation);
        GridDataFactory stretched =
                GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT);
        stretched.applyTo(Ui.button(invitation, message("repository.inADatabase.ask"), this::addDatabase));
        stretched.applyTo(Ui.button(invitation, message("repository.inAFolder.ask"), this::addFolder));
        WidgetFactory.label(SWT.NONE)
                .text(message("repository.addARepository"))
                .create(invitation)
                .moveAbove(null);
        disconnect = Ui.action(message("repository.disconnect"), "disconnect", this::disconnect);
        getViewSite()
                .getActionBars()
                .getToolBarManager()
                .add(Ui.action(message("repository.refresh"), "refresh", this::refresh));
        getViewSite().getActionBars().getToolBarManager().add(disconnect);
        MenuManager menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(this::fillMenu);
        tree.viewer().getControl().setMenu(menu.createContextMenu(tree.viewer().getControl()));
        refresh();
    }

    private void fillMenu(IMenuManager menu) {
        Optional<Session> session = Session.current();
        if (session.isEmpty()) {
            tree.selected(Repositories.Definition.class).ifPresent(definition -> {
                menu.add(Ui.action(message("common.connect"), null, this::open));
                menu.add(Ui.action(message("repository.removeFromList"), null, () -> forget(definition)));
            });
            return;
        }
        new ItemCommands(session.get(), tree.selected(Item.class).orElse(Item.ROOT), this::refresh).fill(menu);
        menu.add(new Separator());
        menu.add(disconnect);
    }

    private void refresh() {
        Optional<Session> session = Session.current();
        disconnect.setEnabled(session.isPresent());
        ((GridData) invitation.getLayoutData()).exclude = session.isPresent();
        invitation.setVisible(session.isEmpty());
        invitation.getParent().layout();
        setContentDescription("");
        Control control = tree.viewer().getControl();
        if (session.isPresent()) {
            Ui.inBackground(
                    control,
                    message("repository.readingTheRepository"),
                    session.get()::tree,
                    content -> {
                        if (session.equals(Session.current())) {
                            tree.showContent(session.get().store().name(), content);
                        }
                    },
                    this::setContentDescription);
        } else {
            tree.showDefinitions(List.of());
            Ui.attempt(
                    message("repository.repositories"),
                    () -> tree.showDefinitions(Repositories.ofUser().definitions()));
        }
    }

    private void open() {
        tree.selected(Repositories.Definition.class)
                .flatMap(LoginDialog::connect)
                .ifPresent(session -> {
                    Session.use(session);
                    refresh();
                });
        tree.selected(Item.class).ifPresent(item -> {
            if (item.isFolder()) {
                tree.viewer().setExpandedState(item, !tree.viewer().getExpandedState(item));
            } else {
                Session.current().ifPresent(session -> Editors.open(session.pathOf(item), ""));
            }
        });
    }

    private void disconnect() {
        if (Session.current()
                .filter(session -> !Session.isInDatabase(session.root()) || Editors.closeBelow(session.root()))
                .isPresent()) {
            Session.use(null);
            refresh();
        }
    }

    private void addDatabase() {
        if (new NewRepositoryDialog().confirm()) {
            refresh();
        }
    }

    private void addFolder() {
        DirectoryDialog dialog = new DirectoryDialog(Ui.shell());
        dialog.setText(message("repository.chooseFolder"));
        Optional.ofNullable(dialog.open())
                .ifPresent(folder -> ItemCommands.askName(
                                message("repository.newFileRepository"), new File(folder).getName())
                        .ifPresent(name -> Ui.attempt(
                                message("repository.newFileRepository"),
                                () -> Repositories.ofUser()
                                        .add(
                                                new Repositories.Definition(name, "", Repositories.IN_FILES, folder),
                                                List.of()))));
        refresh();
    }

    private void forget(Repositories.Definition definition) {
        if (MessageDialog.openConfirm(
                Ui.shell(), message("common.remove"), message("repository.confirmForget", definition.name()))) {
            Ui.attempt(message("common.remove"), () -> Repositories.ofUser().remove(definition));
            refresh();
        }
    }

    @Override
    public void setFocus() {
        tree.viewer().getControl().setFocus();
    }
}
