package org.samovar.search.move;

import static org.samovar.search.Messages.message;

import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveArguments;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;

/** Updates references when Eclipse moves files or folders. */
public final class FollowMove extends MoveParticipant implements ISharableParticipant {
    private final ReferenceUpdate update = new ReferenceUpdate();

    @Override
    protected boolean initialize(Object element) {
        addElement(element, getArguments());
        return getArguments().getUpdateReferences();
    }

    @Override
    public void addElement(Object element, RefactoringArguments arguments) {
        if (element instanceof IResource resource
                && ((MoveArguments) arguments).getDestination() instanceof IContainer folder) {
            update.add(resource, folder, resource.getName());
        }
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
