package org.samovar.refactor;

import static org.samovar.refactor.Messages.message;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.samovar.engine.Inspection;
import org.samovar.engine.lineage.Lineage;
import org.samovar.engine.lineage.Trail;
import org.samovar.model.Step;
import org.samovar.ui.Listing;
import org.samovar.ui.Ui;
import org.samovar.ui.diagram.Highlight;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.editor.FlowEditor;

/** Lists a step's fields and the trail of the chosen one, which it also lights up on the canvas. It follows edits. */
public final class LineageView extends ViewPart {
    private static final String ID = "org.samovar.refactor.lineage";

    private Listing<String> fields;
    private Listing<Trail.Stop> stops;
    private FlowEditor editor;
    private Step step;
    private String field = "";
    private Lineage lineage;
    private Inspection traced;
    /** The editors that it already listens to. */
    private final Set<FlowEditor> watched = new HashSet<>();

    static void open(FlowEditor editor, Step step) {
        Tracing.askDatabases(editor.editing(), message("lineage.title"));
        Ui.attempt(message("lineage.title"), () -> ((LineageView) Ui.page().showView(ID)).show(editor, step));
    }

    @Override
    public void createPartControl(Composite parent) {
        SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
        fields =
                new Listing<>(sash, List.of(Listing.Column.text(message("column.field"), 16, name -> name)), _ -> null);
        fields.onSelect(this::choose);
        stops = new Listing<>(
                sash,
                List.of(
                        Listing.Column.text(message("column.step"), 22, stop -> String.join(" \u203a ", stop.path())),
                        Listing.Column.text(message("column.field"), 12, Trail.Stop::field),
                        Listing.Column.text(message("lineage.event"), 28, Texts::event),
                        Listing.Column.text(message("lineage.doubt"), 30, Texts::doubt)),
                stop -> stop.doubt() == Trail.Doubt.NONE ? null : "warning");
        stops.onSelect(stop -> editor.reveal(stop.path().getFirst()));
        stops.onOpen(stop -> {
            if (stop.path().size() > 1) {
                Editors.open(stop.file(), stop.path().getLast());
            }
        });
        sash.setWeights(18, 82);
        IToolBarManager tools = getViewSite().getActionBars().getToolBarManager();
        tools.add(Ui.action(message("menu.rename.ask"), "edit", () -> {
            if (editor != null) {
                RenameDialog.open(editor.editing(), step, field).ifPresent(name -> field = name);
            }
        }));
        tools.add(Ui.action(message("lineage.clear"), "remove", this::clear));
        clear();
    }

    private void show(FlowEditor other, Step chosen) {
        clear();
        editor = other;
        step = chosen;
        if (watched.add(other)) {
            other.editing().listen(stops.table(), this::traceAgain);
            other.diagram().canvas().addListener(SWT.Dispose, _ -> {
                watched.remove(other);
                if (editor == other) {
                    editor = null;
                    Ui.later(stops.table(), this::traceAgain);
                }
            });
        }
        traceAgain();
    }

    /** A new inspection tells that the edits have paused. */
    private void traceAgain() {
        if (editor == null || step.eContainer() != editor.editing().flow()) {
            clear();
        } else if (traced != editor.editing().inspection()) {
            Inspection inspection = editor.editing().inspection();
            traced = inspection;
            Ui.inBackground(
                    stops.table(),
                    message("lineage.title"),
                    Tracing.of(editor.editing()),
                    found -> {
                        if (editor != null && traced == inspection) {
                            showFields(found);
                        }
                    },
                    this::setContentDescription);
        }
    }

    private void showFields(Lineage found) {
        lineage = found;
        List<String> names = lineage.fieldsAt(step.getName());
        setContentDescription(
                names.isEmpty()
                        ? editor.editing().whyNoFields()
                        : message("lineage.of", step.getName(), editor.getTitle()));
        fields.show(names);
        int index = Math.max(0, names.indexOf(field));
        fields.table().setSelection(index);
        choose(names.isEmpty() ? "" : names.get(index));
    }

    private void choose(String name) {
        field = name;
        Optional<Trail> trail = lineage.trace(step.getName(), name);
        stops.show(trail.map(Trail::stops).orElse(List.of()));
        editor.diagram().showHighlights(trail.isPresent() ? new TrailHighlights(trail.get()) : _ -> Highlight.NONE);
    }

    private void clear() {
        putOutHighlights();
        editor = null;
        traced = null;
        fields.show(List.of());
        stops.show(List.of());
        setContentDescription(message("lineage.hint"));
    }

    private void putOutHighlights() {
        if (editor != null) {
            editor.diagram().showHighlights(_ -> Highlight.NONE);
        }
    }

    @Override
    public void setFocus() {
        fields.table().setFocus();
    }

    @Override
    public void dispose() {
        putOutHighlights();
        editor = null;
        super.dispose();
    }
}
