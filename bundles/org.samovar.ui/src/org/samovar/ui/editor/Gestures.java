package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.samovar.model.Note;
import org.samovar.model.Placed;
import org.samovar.ui.diagram.Diagram;
import org.samovar.ui.form.NoteDialog;
import org.samovar.ui.form.SettingsDialog;

/** What double-clicks, the hover bar and plain keys do on the canvas. */
record Gestures(FlowEditor editor) implements Diagram.Requests {
    @Override
    public void open(EObject part) {
        if (part instanceof Note note) {
            editor.editing().tryOut(message("editor.changeNote"), new NoteDialog(note)::confirm);
        } else {
            SettingsDialog.edit(editor.editing(), part);
        }
    }

    @Override
    public void preview() {
        DiagramAction.PREVIEW.runOn(editor);
    }

    @Override
    public void showMenu() {
        editor.diagram().canvas().getMenu().setVisible(true);
    }

    void press(Event event) {
        int step = (event.stateMask & SWT.SHIFT) == 0 ? Diagram.GRID : 1;
        switch (event.keyCode) {
            case SWT.CR, SWT.KEYPAD_CR -> DiagramAction.EDIT.runOn(editor);
            case SWT.ESC -> editor.diagram().select(List.of());
            case SWT.ARROW_LEFT -> nudge(-step, 0);
            case SWT.ARROW_RIGHT -> nudge(step, 0);
            case SWT.ARROW_UP -> nudge(0, -step);
            case SWT.ARROW_DOWN -> nudge(0, step);
            default -> {}
        }
    }

    private void nudge(int x, int y) {
        List<Placed> parts = editor.diagram().selected(Placed.class);
        if (parts.stream().allMatch(part -> part.getX() + x >= 0 && part.getY() + y >= 0)) {
            editor.editing()
                    .edit(
                            message("common.move"),
                            () -> parts.forEach(part -> {
                                part.setX(part.getX() + x);
                                part.setY(part.getY() + y);
                            }));
        }
    }
}
