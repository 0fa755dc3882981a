package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.samovar.ide.Document;
import org.samovar.ide.Session;
import org.samovar.repository.Transfer;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.repository.RepositoryView;

/** Saves an editor's document in the connected repository, asking before another's work is replaced. */
final class RepositorySaving {
    private final Editing editing;

    /** What the repository has now: when the object was last saved, and which connections differ from the document's. */
    private record Found(String version, List<String> otherConnections) {}

    RepositorySaving(Editing editing) {
        this.editing = editing;
    }

    /** Returns whether it was saved. */
    boolean save(Path target) {
        Document document = editing.document();
        boolean stays = target.equals(document.path()) && !document.isUntitled();
        byte[] xml = document.xml().write();
        Optional<Found> found = Ui.await(message("common.save"), () -> {
            Session session = Session.required(target);
            return new Found(
                    session.store()
                            .read(session.itemAt(target))
                            .map(Document::versionOf)
                            .orElse(""),
                    Transfer.otherConnections(session.store(), xml));
        });
        if (found.isEmpty()
                || stays
                        && Session.isInDatabase(target)
                        && !found.get().version.equals(document.version())
                        && !MessageDialog.openConfirm(
                                Ui.shell(),
                                message("common.save"),
                                message(
                                        "editor.changedInRepository",
                                        document.flow().getName()))) {
            return false;
        }
        Set<String> replaced = new HashSet<>(document.changedConnections());
        if (Session.holding(document.path()).isEmpty()
                && !found.get().otherConnections.isEmpty()) {
            int answer = MessageDialog.open(
                    MessageDialog.QUESTION,
                    Ui.shell(),
                    message("common.save"),
                    message("editor.otherConnections", String.join(", ", found.get().otherConnections)),
                    SWT.NONE,
                    message("common.cancel"),
                    message("editor.keepConnections"),
                    message("common.replaceThem"));
            if (answer <= 0) {
                return false;
            }
            replaced = answer == 2 ? Set.copyOf(found.get().otherConnections) : Set.of();
        }
        return write(target, xml, replaced);
    }

    private boolean write(Path target, byte[] xml, Set<String> replacedConnections) {
        Optional<byte[]> stored = Ui.await(message("common.save"), () -> {
            Session session = Session.required(target);
            session.save(session.itemAt(target), xml, replacedConnections::contains);
            return session.read(target);
        });
        stored.ifPresent(saved -> editing.document().savedAs(target, saved));
        RepositoryView.refreshIfOpen();
        return stored.isPresent();
    }
}
