package org.samovar.ui.diagram;

import static org.samovar.ui.Messages.message;

import java.util.Comparator;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.samovar.ide.Flows;
import org.samovar.ide.edit.HopEdits;
import org.samovar.model.Node;
import org.samovar.ui.Ui;

/** Widens the hop under a node that is being dragged, and asks at the drop whether the node goes into it. */
final class Insertion {
    private static final int REACH = 20;

    private final Diagram diagram;
    private Node node;
    private HopPart under;

    Insertion(Diagram diagram) {
        this.diagram = diagram;
    }

    void follow(Node dragged, Point corner) {
        node = dragged;
        Point centre = corner.getTranslated(NodeFigure.HALF, NodeFigure.HALF);
        HopPart nearest = !HopEdits.canInsert(node)
                ? null
                : diagram.parts().stream()
                        .filter(HopPart.class::isInstance)
                        .map(HopPart.class::cast)
                        .filter(hop -> hop.shape().distanceTo(centre) <= REACH)
                        .min(Comparator.comparingDouble(hop -> hop.shape().distanceTo(centre)))
                        .orElse(null);
        if (nearest != under) {
            clear();
            under = nearest;
            if (under != null) {
                under.shape().showWide(true);
            }
        }
    }

    void clear() {
        if (under != null) {
            under.shape().showWide(false);
            under = null;
        }
    }

    /** Placing and inserting are one step of undo. */
    void drop(String label, Runnable place) {
        EObject hop = under == null ? null : under.hop();
        diagram.editing().edit(label, () -> {
            diagram.editing().edit(label, place);
            if (hop != null
                    && MessageDialog.open(
                                    MessageDialog.QUESTION,
                                    Ui.shell(),
                                    message("diagram.splitHop"),
                                    message(
                                            "diagram.putBetween",
                                            node.getName(),
                                            Flows.from(hop).getName(),
                                            Flows.to(hop).getName()),
                                    SWT.NONE,
                                    message("diagram.insert"),
                                    message("diagram.onlyPlaceIt"))
                            == 0) {
                HopEdits.insert(node, hop);
            }
            clear();
        });
    }
}
