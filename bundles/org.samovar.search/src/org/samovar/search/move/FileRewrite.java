package org.samovar.search.move;

import static org.samovar.search.Messages.message;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.input.XmlStreamReader;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.Document;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.text.edits.ReplaceEdit;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.ide.Ide;
import org.samovar.ide.check.Markers;
import org.samovar.search.OpenFiles;

/**
 * Replaces a file's bytes while it is in its old place: before a move, and after the move is undone. The text serves
 * only the preview, since Eclipse would write it in the workspace's encoding rather than in that of the XML.
 */
final class FileRewrite extends DocumentChange {
    private final MovePlan.Rewrite rewrite;

    FileRewrite(MovePlan.Rewrite rewrite) throws IOException {
        super(rewrite.name(), new Document(text(rewrite.before())));
        this.rewrite = rewrite;
        setEdit(new ReplaceEdit(0, text(rewrite.before()).length(), text(rewrite.after())));
    }

    private static String text(byte[] xml) throws IOException {
        try (Reader in = XmlStreamReader.builder().setByteArray(xml).get()) {
            return in.readAllAsString();
        }
    }

    @Override
    public Object getModifiedElement() {
        return Markers.fileAt(rewrite.file()).orElse(null);
    }

    /** An undo is checked while the file is still in its new place. */
    @Override
    public RefactoringStatus isValid(IProgressMonitor monitor) {
        Set<Path> unsaved = OpenFiles.unsaved().keySet();
        if (unsaved.contains(rewrite.file()) || unsaved.contains(rewrite.movedTo())) {
            return RefactoringStatus.createFatalErrorStatus(message("move.unsaved", rewrite.name()));
        }
        return isUntouched(rewrite.file()) || isUntouched(rewrite.movedTo())
                ? new RefactoringStatus()
                : RefactoringStatus.createFatalErrorStatus(message("move.changed", rewrite.name()));
    }

    private boolean isUntouched(Path file) {
        try {
            return Arrays.equals(Files.readAllBytes(file), rewrite.before());
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public Change perform(IProgressMonitor monitor) throws CoreException {
        if (!isUntouched(rewrite.file())) {
            throw new CoreException(Status.error(message("move.changed", rewrite.name())));
        }
        try {
            Change undo = new FileRewrite(new MovePlan.Rewrite(
                    rewrite.file(), rewrite.movedTo(), rewrite.name(), rewrite.after(), rewrite.before()));
            FileChanges.replace(Location.of(rewrite.file()), rewrite.after());
            if (getModifiedElement() instanceof IFile file) {
                file.refreshLocal(IResource.DEPTH_ZERO, null);
            }
            if (!rewrite.file().equals(rewrite.movedTo())) {
                OpenFiles.reloadAfterMove(List.of(rewrite.file(), rewrite.movedTo()));
            }
            return undo;
        } catch (IOException e) {
            throw new CoreException(Ide.failure(e));
        }
    }
}
