package org.samovar.ui.diagram;

import static org.samovar.ui.Messages.message;

import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Node;
import org.samovar.ui.Ui;

/** Renames a node where its name stands. */
final class NameBox {
    private final Diagram diagram;
    private final Node node;
    private final Text text;
    private boolean ended;

    NameBox(Diagram diagram, Node node) {
        this.diagram = diagram;
        this.node = node;
        NodeFigure shape = ((NodePart) diagram.partOf(node)).shape();
        Rectangle name = shape.nameBox();
        shape.translateToAbsolute(name);
        text = new Text(diagram.canvas(), SWT.BORDER | SWT.CENTER);
        text.setText(node.getName());
        int width = Math.max(180, name.width + 30);
        text.setBounds(
                Math.max(0, name.getCenter().x - width / 2),
                name.y - 3,
                width,
                text.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        Ui.keepKeys(text);
        Ui.onCommit(text, () -> end(true));
        text.addListener(SWT.DefaultSelection, _ -> end(true));
        text.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                end(false);
            }
        });
        text.selectAll();
        text.setFocus();
    }

    private void end(boolean keep) {
        if (ended) {
            return;
        }
        ended = true;
        String name = text.getText().strip();
        if (text.isFocusControl()) {
            diagram.canvas().forceFocus();
        }
        Ui.later(text, text::dispose);
        if (keep && !name.equals(node.getName())) {
            NodeEdits.objectionToName(node, name)
                    .ifPresentOrElse(
                            objection -> Ui.later(
                                    diagram.canvas(),
                                    () -> MessageDialog.openError(Ui.shell(), message("common.rename"), objection)),
                            () -> diagram.editing().edit(message("common.rename"), () -> NodeEdits.rename(node, name)));
        }
    }
}
