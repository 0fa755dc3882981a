package org.samovar.ui.tests;

import static org.samovar.ui.tests.User.await;
import static org.samovar.ui.tests.User.find;
import static org.samovar.ui.tests.User.ui;

import java.awt.event.KeyEvent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.LayerConstants;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.samovar.ide.Flows;
import org.samovar.ide.HopKind;
import org.samovar.model.Flow;
import org.samovar.model.Node;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.editor.FlowEditor;

/** The active diagram, as a user works on it. */
final class Drawing {
    private Drawing() {}

    static FlowEditor editor() {
        return find("a diagram", Editors::active);
    }

    static Flow flow() {
        return editor().editing().flow();
    }

    static Node node(String name) {
        return find(name, () -> Flows.named(flow(), name));
    }

    static void create(String kind) {
        Screen.menu("File", "New", kind);
        await(
                "a new " + kind,
                () -> Editors.active()
                        .filter(editor -> editor.editing().document().isUntitled())
                        .isPresent());
        Screen.awaitWorkbench();
    }

    static void open(Path file) {
        User.act(() -> Editors.open(file, ""));
        User.settle(300);
    }

    /** From the model to the display. */
    static Point at(int x, int y) {
        return ui(() -> {
            org.eclipse.draw2d.geometry.Point point = new org.eclipse.draw2d.geometry.Point(x, y);
            editor().diagram().layer(LayerConstants.PRIMARY_LAYER).translateToAbsolute(point);
            return editor().diagram().canvas().toDisplay(point.x, point.y);
        });
    }

    static Point at(String name) {
        return between(name, name);
    }

    static Point between(String from, String to) {
        return at((node(from).getX() + node(to).getX()) / 2 + 16, (node(from).getY() + node(to).getY()) / 2 + 16);
    }

    static void dragFromPalette(String type, Point to) {
        User.click(Screen.middle(Screen.control(
                Text.class, "the palette", text -> text.getMessage().startsWith("Search "))));
        User.control('a');
        User.type(type);
        Tree tree = Screen.control(
                Tree.class,
                type,
                each -> each.getItemCount() > 0
                        && each.getItem(0).getText().strip().equals(type));
        User.drag(ui(() -> Screen.middle(tree, tree.getItem(0).getBounds())), to);
    }

    /** Types a name on the canvas, to add it after the selected node. */
    static void addAfter(String before, String type) {
        User.click(at(before));
        User.type(type + "\n");
        node(type);
    }

    static void edit(String name, String title) {
        User.doubleClick(at(name));
        Screen.awaitDialog(title);
    }

    static Point connectorOf(String name) {
        User.move(at(name));
        return find("the hover bar", () -> {
            IFigure bar = (IFigure) editor().diagram()
                    .layer(LayerConstants.HANDLE_LAYER)
                    .getChildren()
                    .get(0);
            if (!bar.isVisible()) {
                return Optional.empty();
            }
            org.eclipse.draw2d.geometry.Point centre = ((IFigure)
                            bar.getChildren().get(bar.getChildren().size() - 1))
                    .getBounds()
                    .getCenter();
            bar.translateToAbsolute(centre);
            return Optional.of(editor().diagram().canvas().toDisplay(centre.x, centre.y));
        });
    }

    /** Such as "A > B PLAIN". For the UI thread. */
    static List<String> hops() {
        return Flows.hops(flow()).stream()
                .map(hop -> Flows.from(hop).getName() + " > " + Flows.to(hop).getName() + " " + HopKind.of(hop))
                .toList();
    }

    /** Presses F9 on an unsaved diagram, up to Run Options. */
    static void saveToRun(Path file) {
        boolean untitled = editor().editing().document().isUntitled();
        User.press(KeyEvent.VK_F9);
        Screen.awaitDialog("Run");
        Screen.button("Save");
        if (untitled) {
            Screen.chooseFile(file);
        }
        Screen.awaitDialog("Run Options");
    }

    static String xml() {
        return ui(() -> new String(editor().editing().document().xml().write(), StandardCharsets.UTF_8));
    }
}
