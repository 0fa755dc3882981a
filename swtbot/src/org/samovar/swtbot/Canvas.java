package org.samovar.swtbot;

import static org.eclipse.swtbot.swt.finder.finders.UIThreadRunnable.syncExec;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.NodeEditPart;
import org.eclipse.gef.Request;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swtbot.eclipse.gef.finder.widgets.SWTBotGefEditPart;
import org.eclipse.swtbot.eclipse.gef.finder.widgets.SWTBotGefViewer;
import org.eclipse.swtbot.swt.finder.SWTBot;
import org.samovar.model.Node;

/** The diagram of a new transformation or job. Its steps or entries keep the names of their types. */
final class Canvas {
    private final Bot bot;
    private final GraphicalViewer graphical;
    private final SWTBotGefViewer viewer;

    /** The kind is an item of File > New. */
    Canvas(Bot bot, String kind) {
        this.bot = bot;
        int editors = bot.editors().size();
        bot.window().menu().menu("File", "New", kind).click();
        bot.awaitEqual(editors + 1, () -> bot.editors().size());
        graphical = (GraphicalViewer)
                bot.activeEditor().getReference().getEditor(false).getSite().getSelectionProvider();
        viewer = new SWTBotGefViewer(graphical);
    }

    void click(int x, int y) {
        focus();
        viewer.click(x, y);
    }

    void select(String name) {
        Point centre = centreOf(name);
        click(centre.x, centre.y);
        awaitSelected(name);
    }

    /** Types the start of a name, which must add and select that type. */
    void add(String typed, String name) {
        awaitFocus();
        bot.type(typed + "\n");
        awaitSelected(name);
    }

    void edit(String name, Consumer<SWTBot> work) {
        Point centre = centreOf(name);
        viewer.doubleClick(centre.x, centre.y);
        bot.inDialog(name, work, "OK");
        awaitFocus();
    }

    /** As in "A > B". */
    List<String> hops() {
        return viewer.mainEditPart().children().stream()
                .flatMap(node -> node.sourceConnections().stream())
                .map(hop -> nameOf(hop.source()) + " > " + nameOf(hop.target()))
                .toList();
    }

    /** What the pointer shows there. SWTBot's own moves go to GEF alone, and not to the canvas. */
    String tipOf(String name) {
        Point centre = centreOf(name);
        Event move = new Event();
        move.x = centre.x;
        move.y = centre.y;
        return syncExec(() -> {
            graphical.getControl().notifyListeners(SWT.MouseMove, move);
            return Objects.toString(graphical.getControl().getToolTipText(), "");
        });
    }

    /** Keys go to the canvas only once a dialog has handed the focus back. */
    void awaitFocus() {
        bot.await(
                "the canvas's focus",
                () -> syncExec(() -> graphical.getControl().isFocusControl()));
    }

    /** SWTBot's clicks do not move the focus. */
    private void focus() {
        bot.activeEditor().show();
        syncExec(() -> graphical.getControl().forceFocus());
    }

    private void awaitSelected(String name) {
        bot.awaitEqual(
                List.of(name),
                () -> syncExec(() ->
                        viewer.selectedEditParts().stream().map(Canvas::nameOf).toList()));
    }

    /** The middle of the icon. SWTBot would click the figure's corner, which is empty. */
    private Point centreOf(String name) {
        NodeEditPart node = (NodeEditPart) viewer.mainEditPart().children().stream()
                .filter(part -> nameOf(part).equals(name))
                .findFirst()
                .orElseThrow()
                .part();
        return syncExec(() -> node.getSourceConnectionAnchor(new Request()).getReferencePoint());
    }

    private static String nameOf(SWTBotGefEditPart part) {
        return part.part().getModel() instanceof Node node ? node.getName() : "";
    }
}
