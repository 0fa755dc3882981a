package org.samovar.search.move;

import static org.samovar.search.Messages.message;

import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;

/** Updates references when Eclipse renames files or folders. */
public final class FollowRename extends RenameParticipant {
    private final ReferenceUpdate update = new ReferenceUpdate();

    @Override
    protected boolean initialize(Object element) {
        IResource resource = (IResource) element;
        // A project outside the workspace's folder stays where it is.
        boolean stays = resource instanceof IProject project
                && !project.getParent().getLocation().append(project.getName()).equals(project.getLocation());
        update.add(resource, resource.getParent(), getArguments().getNewName());
        return !stays && getArguments().getUpdateReferences();
    }

    @Override
    public String getName() {
        return message("move.update");
    }

    @Override
    public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
        return update.check();
    }

    @Override
    public Change createPreChange(IProgressMonitor monitor) {
        return update.change();
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        return null;
    }
}
