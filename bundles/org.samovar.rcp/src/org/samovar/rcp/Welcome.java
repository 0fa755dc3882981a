package org.samovar.rcp;

import static org.samovar.rcp.Messages.message;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.samovar.ui.Choices;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.editor.FilelessInput;
import org.samovar.ui.editor.Rehearsal;

/** Opens the start page: from the Help menu, and when Spoon starts with nothing open. */
public final class Welcome extends AbstractHandler implements IStartup, FilelessInput {
    private static final String STARTED_BEFORE = "startedBefore";

    @Override
    public void earlyStartup() {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            List<String> files = List.of(Platform.getApplicationArgs()).stream()
                    .map(argument -> argument.replaceFirst("^[-/]file[:=]", ""))
                    .filter(argument -> argument.matches("(?i).*\\.(ktr|kjb)"))
                    .toList();
            files.forEach(file -> Editors.open(Path.of(file).toAbsolutePath().normalize(), ""));
            if (!Choices.STORE.getBoolean(STARTED_BEFORE)) {
                Choices.STORE.setValue(STARTED_BEFORE, true);
                Ui.page().getWorkbenchWindow().getShell().setMaximized(true);
            }
            if (Ui.page().getEditorReferences().length == 0) {
                execute(null);
                Rehearsal.start(Display.getCurrent());
            }
        });
    }

    @Override
    public Object execute(ExecutionEvent event) {
        Ui.attempt(
                message("start.startPage"),
                () -> Ui.page().openEditor(this, StartPage.ID, true, IWorkbenchPage.MATCH_ID));
        return null;
    }

    @Override
    public String getName() {
        return message("start.start");
    }
}
