package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.samovar.core.file.Location;
import org.samovar.ide.Flows;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Flow;
import org.samovar.model.Node;
import org.samovar.model.Note;
import org.samovar.model.Placed;
import org.samovar.ui.Clip;
import org.samovar.ui.Ui;
import org.samovar.ui.diagram.Picture;
import org.samovar.ui.form.NoteDialog;

/** The actions on a diagram's selection that take more than a line. */
final class Edits {
    private Edits() {}

    static void copy(FlowEditor editor) {
        Clip.put(NodeEdits.copy(editor.editing().document(), editor.diagram().selected(Placed.class)));
    }

    static void paste(FlowEditor editor) {
        String xml = Clip.text();
        Point at = editor.diagram().freeSpot();
        List<Placed> pasted = new ArrayList<>();
        Ui.attempt(
                message("editor.clipboardHoldsNothing"),
                () -> editor.editing()
                        .edit(
                                message("common.paste"),
                                () -> pasted.addAll(
                                        NodeEdits.paste(editor.editing().document(), xml, at.x, at.y))));
        editor.diagram().select(pasted);
    }

    static void delete(FlowEditor editor) {
        Set<EObject> parts = new LinkedHashSet<>(editor.diagram().selected(EObject.class));
        editor.diagram().select(List.of());
        editor.editing()
                .edit(
                        message("common.delete"),
                        () -> NodeEdits.delete(editor.editing().flow(), parts));
    }

    static void selectAll(FlowEditor editor) {
        Flow flow = editor.editing().flow();
        editor.diagram()
                .select(Stream.<Placed>concat(Flows.nodes(flow).stream(), flow.getNotes().stream())
                        .toList());
    }

    static void addNote(FlowEditor editor) {
        Note note = NoteDialog.createNote();
        Point at = editor.diagram().freeSpot();
        note.setX(at.x);
        note.setY(at.y);
        if (new NoteDialog(note).confirm()) {
            editor.editing()
                    .edit(
                            message("editor.addNote"),
                            () -> editor.editing().flow().getNotes().add(note));
        }
    }

    static Optional<Location> childOf(FlowEditor editor) {
        return editor.diagram()
                .only(Node.class)
                .map(node -> editor.editing().inspection().children().get(node.getName()));
    }

    static void export(FlowEditor editor) {
        FileDialog dialog = new FileDialog(Ui.shell(), SWT.SAVE);
        dialog.setText(message("editor.exportAsPng"));
        dialog.setOverwrite(true);
        dialog.setFilterPath(editor.editing().document().path().getParent().toString());
        dialog.setFileName(editor.editing().flow().getName() + ".png");
        Optional.ofNullable(dialog.open())
                .ifPresent(file ->
                        Ui.attempt(message("common.export"), () -> Picture.save(editor.diagram(), Path.of(file))));
    }
}
