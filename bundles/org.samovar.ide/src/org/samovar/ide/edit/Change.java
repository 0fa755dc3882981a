package org.samovar.ide.edit;

import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.emf.ecore.change.util.ChangeRecorder;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.samovar.model.Flow;

/** Whatever happens to a model between this object's making and {@link #end}, as one step of undo. */
public final class Change {
    private final ChangeRecorder recorder;
    private ChangeDescription description;

    public Change(Flow flow) {
        if (flow.eResource() == null) {
            // A change's description adopts whatever has neither a container nor a resource.
            new ResourceImpl().getContents().add(flow);
        }
        recorder = new ChangeRecorder(flow);
    }

    /** Whether the model now differs from what it was. */
    public boolean end() {
        description = recorder.endRecording();
        recorder.dispose();
        return !description.getObjectChanges().isEmpty();
    }

    /** Undoes the change, or redoes it if it is undone. */
    public void toggle() {
        description.applyAndReverse();
    }
}
