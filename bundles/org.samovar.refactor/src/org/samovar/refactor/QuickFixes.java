package org.samovar.refactor;

import static org.samovar.refactor.Messages.message;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Remedy;
import org.samovar.engine.lineage.Remedies;
import org.samovar.ide.Flows;
import org.samovar.ide.Ide;
import org.samovar.ide.check.Markers;
import org.samovar.ide.check.WorkspaceCheck;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.editor.FlowEditor;

/** Offers the remedies of findings in the Problems view, and applies them in the file's editor. */
public final class QuickFixes implements IMarkerResolutionGenerator2 {
    @Override
    public boolean hasResolutions(IMarker marker) {
        return Markers.remedyOf(marker).isPresent();
    }

    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        // Opening the editor checks the file again, which may delete the marker.
        Path file = Path.of(marker.getAttribute(Markers.FILE, ""));
        String node = marker.getAttribute(Markers.NODE, "");
        return Markers.remedyOf(marker).stream()
                .map(remedy -> new Fix(file, node, remedy))
                .toArray(IMarkerResolution[]::new);
    }

    private record Fix(Path file, String node, Remedy remedy) implements IMarkerResolution {
        @Override
        public String getLabel() {
            return Texts.remedy(remedy);
        }

        @Override
        public void run(IMarker marker) {
            // The wizard that calls this must close before an editor takes the focus.
            Display.getCurrent().asyncExec(this::applyInEditor);
        }

        private void applyInEditor() {
            Editors.open(file, node);
            Editors.active()
                    .map(FlowEditor::editing)
                    .filter(editing -> editing.document().path().equals(file))
                    .ifPresent(editing -> apply(editing, node, remedy));
        }
    }

    /** The finding may be older than the last edit, so it is looked for again. */
    static void apply(Editing editing, String node, Remedy remedy) {
        FlowFile snapshot = editing.document().snapshot();
        Ui.await(message("fix.undo"), () -> WorkspaceCheck.inspect(() -> snapshot, Set.of()))
                .ifPresent(inspection -> {
                    if (inspection.findings().stream()
                            .anyMatch(finding -> finding.node().equals(node)
                                    && finding.remedy().equals(Optional.of(remedy)))) {
                        editing.edit(
                                message("fix.undo"),
                                () -> Remedies.apply(
                                        remedy,
                                        Flows.named(editing.flow(), node).orElseThrow(),
                                        inspection,
                                        Ide.DECLARATIONS));
                    } else {
                        MessageDialog.openInformation(Ui.shell(), message("fix.undo"), message("fix.gone"));
                    }
                });
    }
}
