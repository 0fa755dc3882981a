package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.MoveResourcesDescriptor;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceDescriptor;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.samovar.model.Node;
import org.samovar.search.UsagesView;
import org.samovar.ui.Ui;

/** Finds usages and moves files as a user would. */
class UsagesTest extends WorkbenchTest {
    private Shop shop;
    private IProject project;

    @BeforeEach
    void openProject() throws CoreException {
        // Another test may have left one, which would be searched too.
        for (IProject other : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
            other.delete(false, true, null);
        }
        shop = new Shop(folder.resolve("shop")).fill();
        project = open(shop.root());
    }

    static IProject open(Path root) throws CoreException {
        IProjectDescription description = ResourcesPlugin.getWorkspace()
                .newProjectDescription(root.getFileName().toString());
        description.setLocationURI(root.toUri());
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(description.getName());
        project.create(description, null);
        project.open(null);
        return project;
    }

    /** The dialogs are closed first, since that of a move locks the workspace. */
    @Override
    @AfterEach
    void end() {
        try {
            super.end();
        } finally {
            User.act(() -> Ui.page().hideView(Ui.page().findView(UsagesView.ID)));
            assertDoesNotThrow(() -> project.delete(false, true, null));
        }
    }

    /** The tree that has that column. */
    static Tree tree(String column) {
        return Screen.control(
                Tree.class,
                column,
                tree -> Stream.of(tree.getColumns())
                        .anyMatch(each -> each.getText().equals(column)));
    }

    private static void awaitUsages(String... expected) {
        Tree tree = tree("Use");
        User.awaitEqual(
                List.of(expected),
                () -> Stream.of(tree.getItems())
                        .flatMap(file -> Stream.of(file.getItems())
                                .map(item -> file.getText() + " " + item.getText() + " " + item.getText(1)))
                        .toList());
    }

    /** Selects a file in the Project Explorer, and gives its place on the screen. */
    private Point select(String file) {
        User.ui(() -> {
            ((ISetSelectionTarget) Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER))
                    .selectReveal(new StructuredSelection(project.getFile(file)));
            return null;
        });
        User.settle(200);
        return Screen.treeItem(file);
    }

    private void pickFor(String file, String item) {
        Point at = select(file);
        Menu menu = User.ui(() -> Display.getCurrent().getFocusControl().getMenu());
        Screen.pick(
                () -> {
                    User.move(at);
                    User.press(KeyEvent.VK_SHIFT, KeyEvent.VK_F10);
                    User.await("the menu", menu::isVisible);
                },
                item);
    }

    @Test
    void findsFromTheDialogAStepAndAFile() {
        User.press(KeyEvent.VK_CONTROL, KeyEvent.VK_SHIFT, KeyEvent.VK_G);
        Screen.awaitDialog("Find Usages");
        Screen.button("Table");
        User.click(Screen.middle(Screen.control(Text.class, "the name", _ -> true)));
        User.control('a');
        User.type("ord");
        Screen.control(Table.class, "suggestions", list -> list.getItemCount() == 3);
        User.press(KeyEvent.VK_DOWN);
        User.photograph("usages-dialog");
        User.type("\n");
        Screen.awaitWorkbench();
        awaitUsages(
                "shop/load/orders.ktr Store orders Writes",
                "shop/nightly.kjb Remove old orders Text match",
                "shop/report.ktr Look up amount Reads",
                "shop/report.ktr Best customers Text match");

        User.doubleClick(Screen.treeItem("Store orders"));
        User.awaitEqual(
                List.of(Drawing.node("Store orders")),
                () -> Drawing.editor().diagram().selected(Node.class));
        User.photograph("usages");

        Screen.pick(() -> User.rightClick(Drawing.at("Store orders")), "Find Usages", "Column: dw.orders.amount");
        awaitUsages(
                "shop/load/orders.ktr Store orders Writes",
                "shop/nightly.kjb Remove old orders Text match",
                "shop/report.ktr Look up amount Reads");
        User.click(Drawing.at("Store orders"));
        User.press(KeyEvent.VK_DELETE);
        awaitUsages("shop/nightly.kjb Remove old orders Text match", "shop/report.ktr Look up amount Reads");

        pickFor("stage.ktr", "Find Usages");
        awaitUsages("shop/export.kjb Stage again Calls", "shop/nightly.kjb Stage orders Calls");
        assertDoesNotThrow(() -> project.getFile("export.kjb").delete(true, null));
        awaitUsages("shop/nightly.kjb Stage orders Calls");
    }

    @Test
    void aMovedTransformationStillRunsAndTheMoveCanBeUndone() throws Exception {
        String job = shop.read("export.kjb");
        String stage = shop.read("stage.ktr");
        Drawing.open(shop.root().resolve("stage.ktr"));
        pickFor("stage.ktr", "Move");
        Screen.awaitDialog("Move Resources");

        User.type("+");
        User.settle(200);
        User.click(Screen.treeItem("load"));
        Screen.button("Preview >");
        User.click(Screen.treeItem("shop/stage.ktr"));
        User.act(() -> Display.getCurrent().getActiveShell().setBounds(10, 60, 1380, 540));
        User.settle(300);
        User.photograph("usages-move");
        Screen.closeWith("OK");

        assertEquals(job.replace("/stage.ktr", "/load/stage.ktr"), shop.read("export.kjb"));
        String moved = stage.replace("}/data", "}/../data");
        assertEquals(moved, shop.read("load/stage.ktr"));
        User.awaitEqual(moved, Drawing::xml);
        launch(0, "kitchen.sh", "-file=" + shop.root().resolve("export.kjb"));
        assertEquals("1;30\n2;12\n", shop.read("data/staged.txt"));

        User.click(select("export.kjb"));
        User.control('z');
        User.await(
                "the undo",
                () -> Files.exists(shop.root().resolve("stage.ktr"))
                        && shop.read("export.kjb").equals(job));
        User.awaitEqual(stage, () -> shop.read("stage.ktr"));
        User.awaitEqual(stage, Drawing::xml);
    }

    @Test
    void aRenameListsWhatItCannotResolve() throws CoreException {
        shop.job("any.kjb", Shop.calls("Chosen", "${BASE}/stage.ktr"));
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        User.click(select("stage.ktr"));
        User.press(KeyEvent.VK_F2);
        Screen.awaitDialog("Rename Resource");
        User.control('a');
        User.type("prepare.ktr\n");
        Screen.control(Table.class, "the warning", list -> list.getItemCount() == 1);
        User.photograph("usages-rename");
        Screen.closeWith("Continue");
        assertTrue(shop.read("nightly.kjb").contains("}/prepare.ktr<"));
        assertTrue(shop.read("any.kjb").contains("${BASE}/stage.ktr"));
    }

    @Test
    void filesThatMoveTogetherKeepNamingEachOther() throws CoreException {
        String job = shop.read("export.kjb");
        MoveResourcesDescriptor move = new MoveResourcesDescriptor();
        move.setResourcesToMove(new IResource[] {project.getFile("export.kjb"), project.getFile("stage.ktr")});
        move.setDestination(project.getFolder("load"));
        project.getWorkspace()
                .run(
                        new PerformRefactoringOperation(
                                move.createRefactoring(new RefactoringStatus()),
                                CheckConditionsOperation.ALL_CONDITIONS),
                        null);
        assertEquals(job, shop.read("load/export.kjb"));
        assertTrue(shop.read("nightly.kjb").contains("}/load/stage.ktr<"));
    }

    @Test
    void aCallerWithUnsavedEditsStopsARename() throws CoreException {
        Drawing.open(shop.root().resolve("export.kjb"));
        User.act(() ->
                Drawing.editor().editing().edit("Describe", () -> Drawing.flow().setDescription("unsaved")));
        RenameResourceDescriptor rename = new RenameResourceDescriptor();
        rename.setResourcePath(project.getFile("stage.ktr").getFullPath());
        rename.setNewName("prepare.ktr");
        rename.setUpdateReferences(true);
        assertEquals(
                "export.kjb has references to update, and unsaved edits. Save it first.",
                rename.createRefactoring(new RefactoringStatus())
                        .checkAllConditions(new NullProgressMonitor())
                        .getMessageMatchingSeverity(RefactoringStatus.FATAL));
    }
}
