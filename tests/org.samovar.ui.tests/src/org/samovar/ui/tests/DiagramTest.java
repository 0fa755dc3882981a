package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.ui.tests.Drawing.at;
import static org.samovar.ui.tests.Drawing.node;
import static org.samovar.ui.tests.Screen.awaitDialog;
import static org.samovar.ui.tests.Screen.closeWith;
import static org.samovar.ui.tests.User.awaitEqual;
import static org.samovar.ui.tests.User.click;
import static org.samovar.ui.tests.User.control;
import static org.samovar.ui.tests.User.press;
import static org.samovar.ui.tests.User.type;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.samovar.ide.Flows;
import org.samovar.ide.check.Markers;
import org.samovar.model.Node;
import org.samovar.ui.Clip;
import org.samovar.ui.Tint;

/** Gestures on the canvas, and the editor's dealings with its file. */
class DiagramTest extends WorkbenchTest {
    @Test
    void renamesWithEveryReferenceAndUndoesToTheByte() throws IOException {
        Path file = chain("flow", "Generate rows", "Filter rows");
        Drawing.open(file);
        Drawing.addAfter("Filter rows", "Sort rows");
        press(KeyEvent.VK_F2);
        control('a');
        type("In order\n");
        awaitEqual(List.of("Generate rows > Filter rows PLAIN", "Filter rows > In order TRUE"), Drawing::hops);
        assertTrue(Drawing.xml().contains("<send_true_to>In order</send_true_to>"));
        User.drag(at("In order"), at(420, 240));
        awaitEqual(224, () -> node("In order").getY());
        click(at("Filter rows"));
        press(KeyEvent.VK_DELETE);
        awaitEqual(List.of(), Drawing::hops);
        String edited = Drawing.xml();

        IntStream.range(0, 4).forEach(_ -> control('z'));
        awaitEqual(false, Drawing.editor()::isDirty);
        assertEquals(Files.readString(file), Drawing.xml());
        IntStream.range(0, 4).forEach(_ -> press(KeyEvent.VK_CONTROL, KeyEvent.VK_SHIFT, KeyEvent.VK_Z));
        awaitEqual(edited, Drawing::xml);
        control('s');
        awaitEqual(edited, () -> Files.readString(file));
    }

    @Test
    void refusesALoop() {
        Drawing.open(chain("flow", "Generate rows", "Sort rows", "Unique rows"));
        click(Drawing.connectorOf("Unique rows"));
        click(at("Generate rows"));
        awaitDialog("New Hop");
        closeWith("OK");
        assertFalse(User.ui(Drawing.editor()::isDirty));
    }

    @Test
    void copiesAMarqueeAsKettleXmlAndArrangesTheCopies() {
        Drawing.open(chain("flow", "Generate rows", "Sort rows", "Unique rows"));
        User.drag(at(10, 40), at(345, 190));
        control('c');
        assertTrue(User.ui(Clip::text).contains("<type>SortRows</type>"));
        User.move(at(128, 240));
        control('v');
        awaitEqual(
                List.of(
                        "Generate rows > Sort rows PLAIN",
                        "Sort rows > Unique rows PLAIN",
                        "Generate rows 2 > Sort rows 2 PLAIN"),
                Drawing::hops);
        control('a');
        Screen.menu("Diagram", "Align Left");
        awaitEqual(
                Set.of(64),
                () -> Flows.nodes(Drawing.flow()).stream().map(Node::getX).collect(Collectors.toSet()));
        Screen.tool("Lay Out");
        awaitEqual(
                List.of(64, 208, 352, 64, 208),
                () -> Flows.nodes(Drawing.flow()).stream().map(Node::getX).toList());
        assertNotEquals(node("Sort rows").getY(), node("Sort rows 2").getY());
    }

    @Test
    void turnsAJobHopAndOpensTheChild() {
        Path child = chain("child", "Generate rows");
        Drawing.create("Job");
        Drawing.addAfter("Start", "Transformation");
        Drawing.addAfter("Transformation", "Success");
        for (String kind : List.of("FALSE", "UNCONDITIONAL", "TRUE")) {
            click(Drawing.between("Transformation", "Success"));
            awaitEqual("Transformation > Success " + kind, () -> Drawing.hops().get(1));
        }
        Drawing.edit("Transformation", "Transformation");
        Screen.button("Browse");
        Screen.chooseFile(child);
        closeWith("OK");
        User.await(
                "the child",
                () -> !Drawing.editor().editing().inspection().children().isEmpty());
        press(KeyEvent.VK_F3);
        awaitEqual("child.ktr", () -> Drawing.editor().getPartName());
    }

    @Test
    void reloadsAChangedFileButKeepsEditsUntilAsked() throws IOException {
        Path file = chain("flow", "Generate rows");
        Drawing.open(file);
        chain("flow", "Generate rows", "Sort rows");
        awaitEqual(List.of("Generate rows > Sort rows PLAIN"), Drawing::hops);
        assertFalse(User.ui(Drawing.editor()::isDirty));

        Drawing.addAfter("Sort rows", "Calculator");
        Files.writeString(file, Files.readString(file).replace("Sort rows", "Other"));
        awaitDialog("File Changed");
        closeWith("Keep My Changes");
        control('s');
        awaitEqual(Drawing.xml(), () -> Files.readString(file));
        Files.delete(file);
        awaitEqual(true, Drawing.editor()::isDirty);
    }

    @Test
    void showsAnUnknownFieldWhileItIsWrong() {
        Drawing.open(chain("flow", "Generate rows", "Sort rows"));
        click(at("Sort rows"));
        Screen.tab("Properties");
        Screen.cell("Keys", 0, 0);
        type("missing\n");
        Screen.awaitMessage("missing");
        Screen.tab("Problems");
        click(at("Generate rows"));
        Tree view = Screen.control(
                Tree.class,
                "the errors",
                tree -> tree.getItemCount() > 0 && tree.getItem(0).getText().startsWith("Errors"));
        User.act(view::setFocus);
        press(KeyEvent.VK_HOME);
        type("+");
        User.await("the problem", () -> view.getItem(0).getItem(0).getText().contains("missing"));
        User.photograph("problems");
        User.doubleClick(
                User.ui(() -> Screen.middle(view, view.getItem(0).getItem(0).getBounds(0))));
        awaitEqual(List.of(node("Sort rows")), () -> Drawing.editor().diagram().selected(Node.class));
        control('z');
        awaitEqual(List.of(), DiagramTest::problems);
    }

    private static List<String> problems() throws CoreException {
        return Stream.of(
                        ResourcesPlugin.getWorkspace().getRoot().findMarkers(Markers.TYPE, false, IResource.DEPTH_ZERO))
                .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
                .toList();
    }

    @Test
    void pastesAndReordersRowsAndCancelTakesAllBack() throws IOException {
        Path file = chain("flow", "Data grid");
        Drawing.open(file);
        Drawing.edit("Data grid", "Data grid");
        User.act(() -> Clip.put("id\tInteger\r\nname\tString\r\n"));
        Screen.cell("Fields", 0, 0);
        control('v');
        Table fields = Screen.grid("Fields");
        awaitEqual(List.of("id|Integer", "name|String", "|"), () -> Screen.rows(fields, "Name", "Type"));
        press(KeyEvent.VK_ALT, KeyEvent.VK_DOWN);
        awaitEqual(List.of("name|String", "id|Integer", "|"), () -> Screen.rows(fields, "Name", "Type"));
        closeWith("Cancel");
        assertFalse(User.ui(Drawing.editor()::isDirty));
        assertEquals(Files.readString(file), Drawing.xml());
    }

    @Test
    void buildsANestedCondition() {
        Drawing.open(chain("flow", "Filter rows"));
        Drawing.edit("Filter rows", "Filter rows");
        Screen.fill("Left field", "first");
        Screen.fill("Value", "1");
        Screen.button("Add Condition");
        Screen.tool("Make a group");
        User.settle(300);
        User.photograph("condition");
        closeWith("OK");
        assertTrue(
                Drawing.xml()
                        .matches(
                                "(?s).*<conditions>.*<conditions>.*<leftvalue>first<.*<text>1<.*AND.*</conditions>.*AND.*</conditions>.*"),
                Drawing::xml);
    }

    @Test
    void exportsAPicture() {
        Drawing.open(chain("flow", "Generate rows", "Sort rows"));
        Screen.menu("Diagram", "Export as PNG");
        Path file = folder.resolve("picture.png");
        Screen.chooseFile(file);
        User.await("the picture", () -> Files.exists(file));
        ImageData picture = new ImageData(file.toString());
        Set<RGB> colours = IntStream.range(0, picture.width)
                .mapToObj(x -> picture.palette.getRGB(picture.getPixel(x, picture.height / 2)))
                .collect(Collectors.toSet());
        assertTrue(colours.containsAll(Set.of(Tint.rgb(0x2f80ed), Tint.rgb(0x7c5cf5))), "both steps' tiles");
    }

    @Test
    void opensASampleFromTheStartPageAndRunsIt() throws IOException {
        Path samples = Path.of(Platform.getInstallLocation().getURL().getPath(), "samples");
        org.apache.commons.io.file.PathUtils.copyDirectory(product().resolve("samples"), samples);
        Screen.menu("Help", "Start Page");
        click(Screen.middle(
                Screen.control(Link.class, "the sample", link -> link.getText().contains("orders-summary"))));
        node("Read orders");
        Screen.pick(() -> User.rightClick(at("Amount")), "Show Output Fields");
        awaitDialog("Output Fields of Amount");
        Table fields = Screen.tableWith("Precision");
        assertTrue(User.ui(() -> Screen.rows(fields, "Name", "Type")).contains("amount|Number"));
        User.photograph("fields");
        closeWith("Close");
        press(KeyEvent.VK_F9);
        awaitDialog("Run Options");
        Screen.cell("Parameters", 0, 1);
        type(folder + "\n");
        closeWith("Run");
        Screen.awaitMessage("orders-summary finished");
        assertTrue(Files.readString(folder.resolve("orders-summary.csv")).contains("Tea"));
    }
}
