package org.samovar.ui;

import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.samovar.ide.check.WorkspaceCheck;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.run.RunMonitor;

/** Starts what works without an open editor. */
public final class Startup implements IStartup {
    @Override
    public void earlyStartup() {
        RunMonitor.INSTANCE.start();
        new WorkspaceCheck().start();
        Display display = PlatformUI.getWorkbench().getDisplay();
        display.asyncExec(() -> Editors.openProblemsOfOtherFiles(display));
    }
}
