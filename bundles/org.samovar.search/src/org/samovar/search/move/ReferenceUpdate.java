package org.samovar.search.move;

import static org.samovar.search.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.NullChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.samovar.core.SamovarException;
import org.samovar.search.OpenFiles;
import org.samovar.search.WorkspaceIndex;
import org.samovar.search.index.Facts;

/** What the participants in a rename and in a move share. */
final class ReferenceUpdate {
    private final Map<Path, Path> destinations = new HashMap<>();
    private Change change;

    /** Only a link moves if the resource is one, and no file. */
    void add(IResource resource, IContainer folder, String name) {
        if (!resource.isLinked() && resource.getLocation() != null && folder.getLocation() != null) {
            destinations.put(
                    resource.getLocation().toPath(),
                    folder.getLocation().toPath().resolve(name));
        }
    }

    RefactoringStatus check() {
        RefactoringStatus status = new RefactoringStatus();
        change = null;
        if (destinations.isEmpty()) {
            return status;
        }
        try {
            MovePlan plan = new MovePlan(WorkspaceIndex.INSTANCE.catalog(Map.of()), new Moves(destinations));
            plan.doubts().forEach(status::addWarning);
            CompositeChange all = new CompositeChange(message("move.update"));
            all.markAsSynthetic();
            for (MovePlan.Rewrite rewrite : plan.rewrites()) {
                if (!Files.isWritable(rewrite.file())) {
                    status.addFatalError(message("move.readOnly", rewrite.name()));
                }
                all.add(new FileRewrite(rewrite));
            }
            OpenFiles.unsaved().forEach((file, content) -> {
                if (plan.rewrites().stream().anyMatch(each -> each.file().equals(file))
                        || plan.changes(Facts.of(file, content))) {
                    status.addFatalError(message("move.unsaved", file.getFileName()));
                }
            });
            // Unless some change takes part, Eclipse renames in place without showing the warnings.
            change = !plan.rewrites().isEmpty() ? all : status.isOK() ? null : new NullChange(message("move.nothing"));
        } catch (IOException | SamovarException e) {
            status.addFatalError(SamovarException.describe(e));
        }
        return status;
    }

    /** Null if there is nothing to change. */
    Change change() {
        return change;
    }
}
