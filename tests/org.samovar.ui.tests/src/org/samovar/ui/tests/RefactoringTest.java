package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.ui.tests.Drawing.at;
import static org.samovar.ui.tests.User.await;
import static org.samovar.ui.tests.User.awaitEqual;
import static org.samovar.ui.tests.User.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.samovar.engine.Inspection;
import org.samovar.ide.Document;
import org.samovar.ide.Flows;
import org.samovar.ide.Reference;
import org.samovar.ide.edit.HopEdits;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Node;
import org.samovar.model.settings.Refers;
import org.samovar.ui.Ui;

/** Lineage, renaming a field and quick fixes, in a project that holds the samples. */
class RefactoringTest extends WorkbenchTest {
    private final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("shop");
    private Path invoices;

    @BeforeEach
    void createProject() throws IOException, CoreException {
        Path home = folder.resolve("shop");
        PathUtils.copyDirectory(Path.of("../../samples"), home);
        invoices = home.resolve("unpaid-invoices.ktr");
        IProjectDescription description = project.getWorkspace().newProjectDescription(project.getName());
        description.setLocationURI(home.toUri());
        project.create(description, null);
        project.open(null);
    }

    @AfterEach
    void deleteProject() throws CoreException {
        User.act(() -> Ui.page().closeAllEditors(false));
        project.delete(false, true, null);
    }

    private void openInvoices() {
        Drawing.open(invoices);
        User.act(() -> Drawing.editor().diagram().fit());
    }

    private static void menuOf(String step, String item) {
        Screen.pick(() -> User.rightClick(at(step)), item);
    }

    private static Optional<TreeItem> startingWith(TreeItem[] items, String text) {
        return Stream.of(items).filter(item -> item.getText().startsWith(text)).findFirst();
    }

    private static List<Inspection.Finding> findings() {
        return Drawing.editor().editing().inspection().findings();
    }

    @Test
    void showsALineageAndRenamesItsField() {
        openInvoices();
        String before = Drawing.xml();
        menuOf("Balance", "Show Lineage");
        Table fields = Screen.tableWith("Field");
        await("the fields", () -> Screen.rows(fields, "Field").contains("paid"));
        User.click(ui(() -> Screen.middle(
                fields,
                fields.getItem(Screen.rows(fields, "Field").indexOf("paid")).getBounds(0))));
        Table stops = Screen.tableWith("What happens");
        await(
                "the trail",
                () -> Screen.rows(stops, "Step", "Field", "What happens")
                        .containsAll(List.of(
                                "Read payments|amount|Starts here",
                                "Sum payments|payments|Computed from amount",
                                "Write unpaid|balance|Used, and passed on")));
        User.photograph("lineage");

        Screen.tool("Rename Field");
        Screen.awaitDialog("Rename Field");
        User.type("due");
        Screen.awaitMessage("Another field has that name at the step Balance");
        User.control('a');
        User.type("received");
        Screen.awaitMessage("one thing to look at");
        Table edits = Screen.tableWith("Before");
        assertTrue(ui(() -> Screen.rows(edits, "Step", "Before", "After"))
                .containsAll(List.of("Balance|paid|received", "received as paid|received|paid")));
        User.photograph("rename-field");
        Screen.closeWith("Rename");
        await(
                "the renamed trail",
                () -> Screen.rows(stops, "Step", "Field")
                        .containsAll(List.of("Still owed|received", "Write unpaid|paid")));
        assertEquals(List.of(), ui(RefactoringTest::findings));
        User.photograph("renamed-field");

        User.click(at("Join"));
        User.control('z');
        awaitEqual(before, Drawing::xml);
        User.act(() -> Ui.page().hideView(Ui.page().findView("org.samovar.refactor.lineage")));
    }

    @Test
    void fixesProblemsFromTheirViewAndFromTheStep() throws IOException, CoreException {
        Document broken = Document.read(invoices);
        Node sort = Flows.named(broken.flow(), "Sort invoices").orElseThrow();
        NodeEdits.delete(broken.flow(), List.of(sort));
        Node join = Flows.named(broken.flow(), "Join").orElseThrow();
        EObject hop =
                HopEdits.connect(Flows.named(broken.flow(), "Read invoices").orElseThrow(), join);
        HopEdits.assign(Reference.of(join, Refers.To.INFO_STEP).getFirst(), hop);
        Reference.of(Flows.named(broken.flow(), "Still owed").orElseThrow(), Refers.To.INPUT_FIELD)
                .getFirst()
                .set("balanse");
        broken.flow().getParameters().clear();
        broken.saveAs(invoices);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);

        openInvoices();
        awaitEqual(
                2,
                () -> findings().stream()
                        .filter(finding -> !finding.node().equals("Join"))
                        .toList()
                        .size());
        menuOf("Still owed", "Change balanse to balance");
        await("the field", () -> findings().stream().noneMatch(Inspection.Finding::isError));
        menuOf("Write unpaid", "Declare the parameter OUTPUT");
        awaitEqual(1, () -> findings().size());

        Screen.tab("Problems");
        Tree view = Screen.control(
                Tree.class,
                "the warnings",
                tree -> startingWith(tree.getItems(), "Warnings").isPresent());
        User.click(User.find(
                "the problem",
                () -> startingWith(view.getItems(), "Warnings").flatMap(warnings -> {
                    // The view fills a group when it hears of its opening.
                    Event opening = new Event();
                    opening.item = warnings;
                    view.notifyListeners(SWT.Expand, opening);
                    warnings.setExpanded(true);
                    return startingWith(warnings.getItems(), "The rows of 'Read invoices'")
                            .filter(_ -> startingWith(warnings.getItems(), "The variable OUTPUT")
                                    .isEmpty())
                            .map(item -> Screen.middle(view, item.getBounds(0)));
                })));
        User.control('1');
        Screen.awaitDialog("Quick Fix");
        User.photograph("quick-fix");
        Screen.closeWith("Finish");
        Drawing.node("Sort by invoice");
        awaitEqual(List.of(), RefactoringTest::findings);
    }
}
