package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.IFigure;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.eclipse.ui.part.ViewPart;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.samovar.ui.Ui;

/** Data tests and the compare editor, on a project of the samples. */
class ReviewTest extends WorkbenchTest {
    private final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("shop");
    private final IFile summary = project.getFile("orders-summary.ktr");

    @BeforeEach
    void createProject() throws CoreException, IOException {
        project.create(null);
        project.open(null);
        PathUtils.copyDirectory(Path.of("../../samples"), project.getLocation().toPath());
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
    }

    @AfterEach
    void deleteProject() throws CoreException {
        User.act(() -> Stream.of(Ui.page().getViewReferences())
                .filter(view -> view.getId().matches(".*(dataTests|HistoryView)"))
                .forEach(Ui.page()::hideView));
        User.act(() -> Ui.page().closeAllEditors(false));
        project.delete(true, null);
    }

    @Test
    void pinnedTestsShowTheRowsThatAnEditChanges() throws CoreException, IOException {
        Drawing.open(summary.getLocation().toPath());
        User.click(Drawing.at("Amount"));
        User.press(KeyEvent.VK_F10);
        Screen.awaitDialog("Preview");
        Screen.button("Quick Launch");
        Screen.awaitMessage("rows");
        Screen.button("Pin as Data Test");
        pin("orders-summary.Amount.datatest");
        Drawing.open(summary.getLocation().toPath());
        Screen.pick(() -> User.rightClick(Drawing.at("Largest first")), "Pin as Data Test");
        pin("orders-summary.Largest-first.datatest");

        save(summary, xml -> xml.replace("<type>SUM</type>", "<type>MAX</type>"));
        pickOn(List.of(project), "Run Data Tests");
        StyledText report = Screen.control(
                StyledText.class, "the report", text -> text.getText().contains("Rows differ"));
        assertTrue(User.ui(report::getText).startsWith("expect \"Largest first\""));
        User.awaitEqual(
                "1 passed, 1 failed, 0 not run", () -> ((ViewPart) Ui.page().getActivePart()).getContentDescription());
        User.photograph("data-tests");
    }

    @Test
    void twoFilesAreComparedAsDiagrams() throws CoreException, IOException {
        IFile newer = project.getFile("orders-summary2.ktr");
        summary.copy(newer.getFullPath(), true, null);
        save(
                newer,
                xml -> xml.replace("Read products", "Products")
                        .replace("<text>shipped", "<text>paid")
                        .replace("<type>WriteToLog", "<type>Dummy")
                        .replace(">Show<", ">Done<")
                        .replace("<ascending>N", "<ascending>Y"));
        pickOn(List.of(summary, newer), "Compare With", "Each Other");
        Tree changes = changes();
        assertEquals(
                List.of(
                        "Step “Shipped only” changed",
                        "Step “Products” renamed",
                        "Step “Largest first” changed",
                        "Step “Show” removed",
                        "Step “Done” added",
                        "Hop “Write summary → Show” removed",
                        "Hop “Write summary → Done” added"),
                User.ui(() ->
                        Stream.of(changes.getItems()).map(TreeItem::getText).toList()));
        User.act(() -> Ui.page().toggleZoom(Ui.page().getActivePartReference()));
        User.settle(400);
        User.photograph("comparing");
        Screen.tool("Next Difference");
        Screen.tool("Next Difference");
        User.awaitEqual("Products", () -> changes.getSelection()[0].getText(2));
        User.act(() -> Ui.page().toggleZoom(Ui.page().getActivePartReference()));
        User.settle(200);
        Screen.tool("Swap Before and After");
        User.awaitEqual("paid", () -> changes.getItem(0).getItem(0).getText(1));
        assertFalse(User.ui(() -> Ui.page().getActiveEditor().isDirty()));
    }

    @Test
    void aJobIsComparedWithItsLocalHistory() throws CoreException, IOException {
        IFile job = project.getFile("nightly.kjb");
        save(job, xml -> xml.replace(">Report<", ">Tell<"));
        pickOn(List.of(job), "Compare With", "Local History");
        Tree history = Screen.control(
                Tree.class,
                "the history",
                tree -> tree.getColumnCount() == 1
                        && tree.getItemCount() == 2
                        && tree.getColumn(0).getText().equals("Revision Time"));
        User.doubleClick(User.ui(() -> Screen.middle(history, history.getItem(1).getBounds())));
        Tree changes = changes();

        assertEquals("Report", User.ui(() -> changes.getItem(0).getText(1)));
        assertEquals("Tell", User.ui(() -> changes.getItem(0).getText(2)));
        FigureCanvas older = Screen.control(FigureCanvas.class, "a diagram", _ -> true);
        User.click(User.ui(() -> middleOfRightmostNode(older)));
        User.awaitEqual(1, changes::getSelectionCount);
    }

    private static Point middleOfRightmostNode(FigureCanvas canvas) {
        IFigure node = figures(canvas.getContents())
                .filter(figure -> figure.getClass().getSimpleName().equals("NodeFigure"))
                .max(Comparator.comparingInt(figure -> figure.getBounds().x))
                .orElseThrow();
        org.eclipse.draw2d.geometry.Point centre = node.getBounds().getCenter();
        node.translateToAbsolute(centre);
        return canvas.toDisplay(centre.x, centre.y);
    }

    private static Stream<IFigure> figures(IFigure figure) {
        List<?> children = figure.getChildren();
        return Stream.concat(Stream.of(figure), children.stream().flatMap(child -> figures((IFigure) child)));
    }

    private static Tree changes() {
        return Screen.control(
                Tree.class,
                "the changes",
                tree -> tree.getColumnCount() == 3
                        && tree.getColumn(1).getText().equals("Before")
                        && tree.getItemCount() > 0);
    }

    private static void pin(String name) {
        Screen.awaitDialog("Pin as Data Test");
        User.photograph("pin");
        Screen.closeWith("Pin");
        User.awaitEqual(name, () -> Ui.page().getActiveEditor().getTitle());
    }

    private static void save(IFile file, UnaryOperator<String> edit) throws CoreException, IOException {
        file.setContents(
                edit.apply(Files.readString(file.getLocation().toPath())).getBytes(StandardCharsets.UTF_8),
                IResource.KEEP_HISTORY,
                null);
    }

    private static void pickOn(List<IResource> resources, String... path) {
        User.ui(() -> {
            ((ISetSelectionTarget) Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER))
                    .selectReveal(new StructuredSelection(resources));
            Ui.page().getActivePart().setFocus();
            return null;
        });
        User.settle(200);
        Screen.pick(() -> User.press(KeyEvent.VK_SHIFT, KeyEvent.VK_F10), path);
    }
}
