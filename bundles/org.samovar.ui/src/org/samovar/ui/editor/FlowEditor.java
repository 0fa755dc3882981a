package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.gef.DefaultEditDomain;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.gef.ui.parts.ScrollingGraphicalViewer;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.samovar.core.SamovarException;
import org.samovar.ide.Document;
import org.samovar.ide.Flows;
import org.samovar.ide.Ide;
import org.samovar.ide.check.Markers;
import org.samovar.ide.run.LiveRun;
import org.samovar.model.JobEntry;
import org.samovar.model.Node;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.diagram.Diagram;
import org.samovar.ui.diagram.OutlinePage;
import org.samovar.ui.diagram.Palette;
import org.samovar.ui.diagram.Status;
import org.samovar.ui.form.PropertiesPage;
import org.samovar.ui.run.RunMonitor;
import org.samovar.ui.run.Statuses;

/** The editor of a transformation or job: a palette, a tool bar and a diagram. */
public final class FlowEditor extends EditorPart implements IGotoMarker {
    private final DefaultEditDomain domain = new DefaultEditDomain(this);
    private final Map<DiagramAction, IAction> actions = new EnumMap<>(DiagramAction.class);
    private Editing editing;
    private Storage storage;
    private Diagram diagram;
    private Palette palette;
    private EntryBreakpoints breakpoints;

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        setSite(site);
        setInput(input);
        setPartName(input.getName());
        try {
            if (input instanceof UntitledInput untitled) {
                editing = new Editing(untitled.document(), stack());
            } else if (input instanceof StoredInput stored) {
                editing = new Editing(stored.document(), stack());
            } else if (input instanceof IURIEditorInput file && file.getURI() != null) {
                editing = new Editing(Document.read(Path.of(file.getURI())), stack());
            } else {
                throw new PartInitException(message("editor.noFile", input.getName()));
            }
        } catch (IOException | SamovarException e) {
            throw new PartInitException(Ide.failure(e));
        }
        storage = new Storage(this);
        breakpoints = new EntryBreakpoints(editing);
    }

    @Override
    public void createPartControl(Composite parent) {
        SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
        Composite right = new Composite(sash, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(right);
        Composite bar = new Composite(right, SWT.NONE);
        GraphicalViewer viewer = new ScrollingGraphicalViewer();
        GridDataFactory.fillDefaults().grab(true, true).applyTo(viewer.createControl(right));
        domain.addViewer(viewer);
        diagram = new Diagram(viewer, editing, new Gestures(this));
        palette = new Palette(sash, diagram);
        palette.control().moveAbove(right);
        sash.setWeights(20, 80);
        for (DiagramAction action : DiagramAction.values()) {
            actions.put(action, action.on(() -> Optional.of(this)));
        }
        Menus.fillToolBar(bar, this);
        Menus.addContextMenu(this);
        viewer.getControl().addListener(SWT.KeyDown, new Gestures(this)::press);
        getSite().setSelectionProvider(viewer);
        getSite().getService(IContextService.class).activateContext(Ui.ID + ".diagram");
        viewer.addSelectionChangedListener(_ -> updateActions());
        viewer.getControl().addListener(SWT.FocusIn, _ -> editing.checkAgain());
        editing.listen(sash, this::showState);
        RunMonitor.INSTANCE.listen(sash, this::showRun);
        storage.start();
        editing.checkAgain();
        showRun();
    }

    public Editing editing() {
        return editing;
    }

    public Diagram diagram() {
        return diagram;
    }

    Palette palette() {
        return palette;
    }

    CommandStack stack() {
        return domain.getCommandStack();
    }

    IAction action(DiagramAction which) {
        return actions.get(which);
    }

    /** The latest run of this file, or that has called it. */
    Optional<LiveRun> run() {
        return RunMonitor.INSTANCE.runWith(editing.document().path());
    }

    void toggleBreakpoint(JobEntry entry) {
        breakpoints.toggle(entry);
        showRun();
    }

    private void showRun() {
        Function<Node, Status> ofRun = run().flatMap(
                        run -> run.fileAt(editing.document().path()).map(file -> Statuses.of(run, file)))
                .orElse(_ -> Status.NONE);
        diagram.showStatuses(node -> breakpoints.addTo(ofRun.apply(node), node));
        updateActions();
    }

    void showState() {
        firePropertyChange(PROP_DIRTY);
        updateActions();
    }

    private void updateActions() {
        actions.forEach((which, action) -> action.setEnabled(which.appliesTo(this)));
        action(DiagramAction.PAUSE).setChecked(run().filter(LiveRun::isPaused).isPresent());
    }

    void setFile(IEditorInput input) {
        if (!input.equals(getEditorInput())) {
            setInputWithNotify(input);
            setPartName(input.getName());
        }
    }

    public void reveal(String node) {
        Flows.named(editing.flow(), node).ifPresent(found -> diagram.select(List.of(found)));
    }

    @Override
    public void gotoMarker(IMarker marker) {
        reveal(marker.getAttribute(Markers.NODE, ""));
    }

    boolean hasEdits() {
        return stack().isDirty();
    }

    @Override
    public boolean isDirty() {
        return hasEdits() || storage.hasDiverged();
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        monitor.setCanceled(!save(storage::save));
    }

    @Override
    public void doSaveAs() {
        save(storage::saveAs);
    }

    /** Whether it was saved. */
    public boolean save() {
        return save(storage::save);
    }

    private boolean save(BooleanSupplier writer) {
        Ui.commitTyping();
        boolean saved = writer.getAsBoolean();
        if (saved) {
            stack().markSaveLocation();
            breakpoints.saved();
        }
        return saved;
    }

    @Override
    public void setFocus() {
        diagram.canvas().forceFocus();
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        if (type == IPropertySheetPage.class) {
            return type.cast(new PropertiesPage(
                    editing,
                    Map.of(
                            ActionFactory.UNDO.getId(),
                            action(DiagramAction.UNDO),
                            ActionFactory.REDO.getId(),
                            action(DiagramAction.REDO))));
        }
        return type == IContentOutlinePage.class ? type.cast(new OutlinePage(diagram)) : super.getAdapter(type);
    }

    @Override
    public void dispose() {
        if (editing != null) {
            editing.close();
        }
        domain.setActiveTool(null);
        super.dispose();
    }
}
