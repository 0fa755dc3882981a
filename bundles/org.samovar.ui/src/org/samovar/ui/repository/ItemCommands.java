package org.samovar.ui.repository;

import static org.samovar.ui.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Ide;
import org.samovar.ide.Session;
import org.samovar.ide.Words;
import org.samovar.repository.Import;
import org.samovar.repository.Item;
import org.samovar.repository.Transfer;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;

/** What the repository view's menu does with a folder, a transformation or a job. */
record ItemCommands(Session session, Item item, Runnable refresh) {
    static Optional<String> askName(String title, String suggestion) {
        InputDialog dialog = new InputDialog(
                Ui.shell(),
                title,
                message("common.name"),
                suggestion,
                text -> text.isBlank() || text.matches(".*[/\\\\].*") ? message("repository.badName") : null);
        return dialog.open() == InputDialog.OK ? Optional.of(dialog.getValue().strip()) : Optional.empty();
    }

    void fill(IMenuManager menu) {
        if (item.isFolder()) {
            menu.add(Ui.action(
                    message("common.newTransformation"),
                    "transformation",
                    () -> Editors.openNew(FlowKind.TRANSFORMATION, session.pathOf(item))));
            menu.add(Ui.action(
                    message("common.newJob"), "job", () -> Editors.openNew(FlowKind.JOB, session.pathOf(item))));
            menu.add(Ui.action(
                    message("repository.newFolder.ask"),
                    "folder",
                    () -> askName(message("repository.newFolder"), "")
                            .ifPresent(name -> change(
                                    message("repository.newFolder"),
                                    () -> session.store().createFolder(new Item(item.path(), name, null).path())))));
        } else {
            menu.add(Ui.action(message("common.open"), "open", () -> Editors.open(session.pathOf(item), "")));
        }
        menu.add(new Separator());
        if (!item.equals(Item.ROOT)) {
            menu.add(Ui.action(message("repository.renameOrMove.ask"), null, this::move));
            menu.add(Ui.action(message("repository.delete.ask"), null, this::delete));
            menu.add(new Separator());
        }
        if (item.isFolder()) {
            menu.add(Ui.action(message("repository.import.ask"), null, this::importFiles));
        }
        menu.add(Ui.action(message("repository.export.ask"), null, this::export));
    }

    private void move() {
        Ui.await(message("repository.renameOrMove"), session::tree)
                .map(content -> new PlaceDialog(session, content, item, false))
                .filter(dialog ->
                        dialog.confirm() && !dialog.item().equals(item) && Editors.closeBelow(session.pathOf(item)))
                .map(PlaceDialog::item)
                .ifPresent(target -> change(
                        message("repository.renameOrMove"),
                        () -> session.store().move(item, target)));
    }

    private void delete() {
        if (MessageDialog.openConfirm(
                        Ui.shell(), message("common.delete"), message("repository.confirmDelete", Words.of(item)))
                && Editors.closeBelow(session.pathOf(item))) {
            change(message("common.delete"), () -> session.store().delete(item));
        }
    }

    private void importFiles() {
        FileDialog dialog = new FileDialog(Ui.shell(), SWT.OPEN | SWT.MULTI);
        dialog.setText(message("repository.import"));
        dialog.setFilterExtensions(new String[] {"*.ktr;*.kjb;*.xml"});
        if (dialog.open() != null) {
            List<Path> files = Stream.of(dialog.getFileNames())
                    .map(name -> Path.of(dialog.getFilterPath(), name))
                    .toList();
            Ui.await(message("repository.import"), () -> new Import(session.store(), files, item.path()))
                    .ifPresent(this::finishImport);
        }
    }

    private void finishImport(Import plan) {
        List<Item> existing = plan.existing();
        int answer = existing.isEmpty()
                ? 1
                : MessageDialog.open(
                        MessageDialog.QUESTION,
                        Ui.shell(),
                        message("repository.import"),
                        existing.size() == 1
                                ? message("repository.hasOne", Words.of(existing.getFirst()))
                                : message("repository.hasSeveral", Words.of(existing.getFirst()), existing.size() - 1),
                        SWT.NONE,
                        message("common.cancel"),
                        message("repository.keepThem"),
                        message("common.replaceThem"));
        if (answer > 0) {
            Optional<Import.Report> report = Ui.await(message("repository.import"), () -> plan.run(answer == 2));
            refresh.run();
            report.ifPresent(done -> MessageDialog.open(
                    done.problems().isEmpty() ? MessageDialog.INFORMATION : MessageDialog.WARNING,
                    Ui.shell(),
                    message("repository.import"),
                    StringUtils.abbreviate(
                                    message("repository.imported", done.imported()) + "\n\n"
                                            + String.join("\n", done.problems()),
                                    3000)
                            .strip(),
                    SWT.NONE));
        }
    }

    private void export() {
        FileDialog dialog = new FileDialog(Ui.shell(), SWT.SAVE);
        dialog.setText(message("common.export"));
        dialog.setOverwrite(true);
        dialog.setFileName((item.equals(Item.ROOT) ? session.store().name() : item.name())
                + (item.isFolder() ? ".xml" : item.kind().extension()));
        Optional.ofNullable(dialog.open())
                .ifPresent(file -> change(
                        message("common.export"),
                        () -> FileChanges.replace(
                                Location.of(Path.of(file)),
                                item.isFolder()
                                        ? Transfer.exportAll(session.store(), item.path(), Ide.DECLARATIONS)
                                        : Transfer.export(session.store(), item, Ide.DECLARATIONS))));
    }

    private void change(String title, Ui.Work work) {
        Ui.await(title, () -> {
            work.run();
            return title;
        });
        refresh.run();
    }
}
