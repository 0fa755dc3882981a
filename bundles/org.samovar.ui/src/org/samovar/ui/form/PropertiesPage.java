package org.samovar.ui.form;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPart;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.part.Page;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.samovar.ide.Flows;
import org.samovar.model.ErrorHandling;
import org.samovar.model.Node;
import org.samovar.ui.Editing;

/** The Properties view's page for a diagram: the form of what is selected, or of the flow. */
public final class PropertiesPage extends Page implements IPropertySheetPage {
    private static final int SETTLE_MILLIS = 120;

    private final Editing editing;
    private final Map<String, IAction> undoActions;
    private final Runnable update = this::update;
    private Composite area;
    private Node selected;
    private List<Object> shown = List.of();

    /** The actions go by the ids of the global actions that they serve. */
    public PropertiesPage(Editing editing, Map<String, IAction> undoActions) {
        this.editing = editing;
        this.undoActions = undoActions;
    }

    @Override
    public void createControl(Composite parent) {
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().extendedMargins(4, 4, 6, 0).applyTo(area);
        editing.listen(area, this::updateSoon);
        area.addListener(SWT.Paint, _ -> updateSoon());
        updateSoon();
    }

    @Override
    public void setActionBars(IActionBars bars) {
        undoActions.forEach(bars::setGlobalActionHandler);
    }

    @Override
    public void selectionChanged(IWorkbenchPart part, ISelection selection) {
        selected = selection instanceof IStructuredSelection items
                        && items.size() == 1
                        && items.getFirstElement() instanceof EditPart editPart
                        && editPart.getModel() instanceof Node node
                ? node
                : null;
        updateSoon();
    }

    /** Building a form takes long enough to be felt at the start of a drag. */
    private void updateSoon() {
        if (area != null && !area.isDisposed()) {
            area.getDisplay().timerExec(SETTLE_MILLIS, update);
        }
    }

    private void update() {
        if (area.isDisposed()) {
            return;
        }
        EObject subject = selected != null && selected.eContainer() == editing.flow() ? selected : editing.flow();
        List<Object> wanted = subject instanceof Node node
                ? Arrays.asList(
                        node, node.getSettings(), Flows.errorHandling(node).filter(ErrorHandling::isEnabled))
                : List.of(subject);
        if (!wanted.equals(shown)) {
            shown = wanted;
            Stream.of(area.getChildren()).forEach(Control::dispose);
            SettingsPanel.create(area, editing, subject);
            area.layout();
        }
    }

    @Override
    public Control getControl() {
        return area;
    }

    @Override
    public void setFocus() {
        area.setFocus();
    }
}
