package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.samovar.engine.FlowKind;

/** File > New > Transformation or Job. With no page to show, it opens the diagram at once. */
public final class NewFlowWizard extends Wizard implements INewWizard, IExecutableExtension {
    private FlowKind kind;

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        kind = FlowKind.valueOf((String) data);
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle(kind == FlowKind.JOB ? message("common.newJob") : message("common.newTransformation"));
    }

    @Override
    public boolean performFinish() {
        Editors.openNew(kind);
        return true;
    }
}
