package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import java.nio.file.Path;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.gef.ui.parts.ScrollingGraphicalViewer;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Document;
import org.samovar.ide.NodeType;
import org.samovar.ide.edit.HopEdits;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Node;
import org.samovar.ui.Editing;
import org.samovar.ui.diagram.Diagram;
import org.samovar.ui.diagram.Palette;
import org.samovar.ui.form.SettingsPanel;

/** Builds a diagram and a form that nobody sees, so that the user's first one does not wait for their classes. */
public final class Rehearsal {
    private Rehearsal() {}

    /** The part that needs no widgets is done in the background. */
    public static void start(Display display) {
        Job.createSystem(message("editor.preparingDiagramEditor"), (ICoreRunnable) _ -> {
                    Document document = chainOfAllSteps();
                    display.asyncExec(() -> build(document));
                })
                .schedule();
    }

    private static Document chainOfAllSteps() {
        Document document =
                Document.untitled(FlowKind.TRANSFORMATION, "", Path.of("").toAbsolutePath());
        Node before = null;
        for (NodeType type : NodeType.all(FlowKind.TRANSFORMATION)) {
            Node node = type.create();
            NodeEdits.add(document.flow(), node, 0, 0);
            if (before != null) {
                HopEdits.connect(before, node);
            }
            before = node;
        }
        return document;
    }

    private static void build(Document document) {
        Shell hidden = new Shell();
        hidden.setLayout(new GridLayout());
        Editing editing = new Editing(document, new CommandStack());
        GraphicalViewer viewer = new ScrollingGraphicalViewer();
        viewer.createControl(hidden);
        new Palette(hidden, new Diagram(viewer, editing, null));
        SettingsPanel.create(hidden, editing, document.flow());
        viewer.flush();
        hidden.dispose();
        editing.close();
    }
}
