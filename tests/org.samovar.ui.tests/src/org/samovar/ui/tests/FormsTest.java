package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.samovar.engine.FlowKind;
import org.samovar.engine.RunOptions;
import org.samovar.ide.Document;
import org.samovar.ide.Ide;
import org.samovar.ide.NodeType;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Node;
import org.samovar.model.settings.Declaration;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.form.SettingsDialog;

/** The form of every registered step and entry. */
class FormsTest extends WorkbenchTest {
    @TestFactory
    Stream<DynamicTest> everyFormOpensAndChangesNothing() {
        return Stream.of(FlowKind.values())
                .flatMap(kind -> NodeType.all(kind).stream())
                .map(type -> DynamicTest.dynamicTest(type.kind() + " " + type.name(), () -> openEveryPage(type)));
    }

    /** Once as the palette makes it, and once as a file with no settings at all gives it. */
    private void openEveryPage(NodeType type) throws IOException {
        assertNotNull(type.icon(), "the icon");
        Document document = Document.untitled(type.kind(), "forms", folder);
        Node made = type.create();
        Node bare = type.create();
        bare.setSettings(Declaration.of(made.getSettings().eClass()).createBlank());
        NodeEdits.add(document.flow(), made, 200, 96);
        NodeEdits.add(document.flow(), bare, 400, 96);
        Path file = folder.resolve(type.key() + type.kind().extension());
        document.saveAs(file);
        User.act(() -> Editors.open(file, ""));
        for (Node node : List.of(made, bare)) {
            Display.getDefault()
                    .asyncExec(() -> SettingsDialog.edit(Drawing.editor().editing(), Drawing.node(node.getName())));
            Shell dialog = User.find(
                    "the dialog",
                    () -> Stream.of(Display.getCurrent().getShells())
                            .filter(shell -> shell.getData() instanceof SettingsDialog && shell.isVisible())
                            .findFirst());
            User.act(() -> visitAndConfirm(dialog));
            User.await("the dialog to close", () -> !Drawing.editor().editing().isRecording());
        }
        assertFalse(User.ui(Drawing.editor()::isDirty));
        assertEquals(Files.readString(file), Drawing.xml());
        assertEquals(
                List.of(),
                Ide.ENGINE.inspect(Ide.ENGINE.load(file), new RunOptions()).findings().stream()
                        .filter(finding -> finding.message().contains("Unexpected"))
                        .toList());
        User.act(() -> Ui.page().closeAllEditors(false));
    }

    private static void visitAndConfirm(Shell dialog) {
        CTabFolder tabs = Screen.inside(dialog, CTabFolder.class).findFirst().orElseThrow();
        for (CTabItem tab : tabs.getItems()) {
            tabs.setSelection(tab);
            tabs.notifyListeners(SWT.Selection, new Event());
            Screen.inside(tab.getControl(), Control.class)
                    .forEach(control -> control.notifyListeners(SWT.FocusOut, new Event()));
        }
        dialog.getDefaultButton().notifyListeners(SWT.Selection, new Event());
    }
}
