package org.samovar.ui.editor;

import static org.samovar.ide.edit.Arrangement.Axis.X;
import static org.samovar.ide.edit.Arrangement.Axis.Y;
import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.commands.ICommandService;
import org.samovar.engine.Hold;
import org.samovar.ide.edit.Arrangement;
import org.samovar.ide.run.LiveRun;
import org.samovar.model.JobEntry;
import org.samovar.model.Node;
import org.samovar.model.Placed;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.ui.Ui;
import org.samovar.ui.database.ConnectionsDialog;
import org.samovar.ui.form.FieldsDialog;
import org.samovar.ui.form.SettingsDialog;
import org.samovar.ui.run.Launcher;
import org.samovar.ui.run.PreviewOptions;
import org.samovar.ui.run.RunMonitor;

/** All that menus, tool bars and keys can do in a diagram's editor. */
enum DiagramAction {
    UNDO(
            message("editor.undo"),
            null,
            editor -> editor.stack().canUndo(),
            editor -> editor.stack().undo()),
    REDO(
            message("editor.redo"),
            null,
            editor -> editor.stack().canRedo(),
            editor -> editor.stack().redo()),
    CUT(message("editor.cut"), null, atLeast(1), editor -> {
        Edits.copy(editor);
        Edits.delete(editor);
    }),
    COPY(message("common.copy"), null, atLeast(1), Edits::copy),
    PASTE(message("common.paste"), null, _ -> true, Edits::paste),
    DELETE(
            message("common.delete"),
            null,
            editor -> !editor.diagram().selected(EObject.class).isEmpty(),
            Edits::delete),
    SELECT_ALL(message("editor.selectAll"), null, _ -> true, Edits::selectAll),
    RENAME(
            message("common.rename"),
            null,
            one(Node.class),
            editor -> editor.diagram().rename(node(editor))),
    EDIT(
            message("editor.edit.ask"),
            "edit",
            one(Placed.class),
            editor -> new Gestures(editor)
                    .open(editor.diagram().selected(Placed.class).get(0))),
    OPEN_CHILD(
            message("editor.openChild"),
            "open",
            editor -> Edits.childOf(editor).isPresent(),
            editor -> Editors.open(Edits.childOf(editor).orElseThrow(), "")),
    INPUT_FIELDS(
            message("editor.showInputFields"),
            null,
            one(Step.class),
            editor -> new FieldsDialog(editor.editing(), node(editor), false).open()),
    OUTPUT_FIELDS(
            message("editor.showOutputFields"),
            null,
            one(Step.class),
            editor -> new FieldsDialog(editor.editing(), node(editor), true).open()),
    HELP(
            message("common.help"),
            "help",
            one(Node.class),
            editor -> editor.diagram().showReference()),
    ADD(message("editor.add.ask"), "add", _ -> true, editor -> editor.palette().offer("")),
    NEW_NOTE(message("editor.newNote.ask"), "note", _ -> true, Edits::addNote),
    SETTINGS(
            message("editor.settings.ask"),
            "settings",
            _ -> true,
            editor -> SettingsDialog.edit(editor.editing(), editor.editing().flow())),
    CONNECTIONS(
            message("common.connections.ask"),
            "database",
            _ -> true,
            editor -> ConnectionsDialog.edit(editor.editing(), "")),
    EXPORT(message("editor.exportAsPng.ask"), "picture", _ -> true, Edits::export),

    ALIGN_LEFT(message("editor.alignLeft"), null, atLeast(2), arrange(parts -> Arrangement.align(parts, X, true))),
    ALIGN_RIGHT(message("editor.alignRight"), null, atLeast(2), arrange(parts -> Arrangement.align(parts, X, false))),
    ALIGN_TOP(message("editor.alignTop"), null, atLeast(2), arrange(parts -> Arrangement.align(parts, Y, true))),
    ALIGN_BOTTOM(message("editor.alignBottom"), null, atLeast(2), arrange(parts -> Arrangement.align(parts, Y, false))),
    SPREAD_ACROSS(
            message("editor.distributeHorizontally"),
            null,
            atLeast(3),
            arrange(parts -> Arrangement.distribute(parts, X))),
    SPREAD_DOWN(
            message("editor.distributeVertically"),
            null,
            atLeast(3),
            arrange(parts -> Arrangement.distribute(parts, Y))),
    LAY_OUT(
            message("editor.layOutAutomatically"),
            "layout",
            _ -> true,
            editor -> editor.editing()
                    .edit(
                            message("editor.layOut"),
                            () -> Arrangement.layOut(editor.editing().flow()))),

    ZOOM_IN(
            message("editor.zoomIn"),
            "zoom-in",
            _ -> true,
            editor -> editor.diagram().zoom().zoomIn()),
    ZOOM_OUT(
            message("editor.zoomOut"),
            "zoom-out",
            _ -> true,
            editor -> editor.diagram().zoom().zoomOut()),
    ZOOM_RESET(
            message("editor.actualSize"),
            "zoom-reset",
            _ -> true,
            editor -> editor.diagram().zoom().setZoom(1)),
    FIT(
            message("editor.fitWindow"),
            "fit",
            _ -> true,
            editor -> editor.diagram().fit()),

    RUN(
            message("editor.run.ask"),
            "run",
            editor -> RunMonitor.INSTANCE
                    .runOf(editor.editing().document().path())
                    .filter(LiveRun::isRunning)
                    .isEmpty(),
            Launcher::run),
    PREVIEW(
            message("editor.preview.ask"),
            "preview",
            editor -> editor.editing().flow() instanceof Transformation flow
                    && !flow.getSteps().isEmpty(),
            editor -> PreviewOptions.preview(editor.editing(), editor.diagram().only(Step.class))),
    PAUSE(
            message("editor.pause"),
            "pause",
            DiagramAction::isRunning,
            editor -> RunMonitor.INSTANCE.togglePause(editor.run().orElseThrow())),
    STOP(
            message("editor.stop"),
            "stop",
            DiagramAction::isRunning,
            editor -> editor.run().orElseThrow().stop()),
    BREAKPOINT(
            message("debug.toggleBreakpoint"),
            "breakpoint",
            one(JobEntry.class),
            editor -> editor.toggleBreakpoint((JobEntry) node(editor))),
    RESUME(message("debug.resume"), "resume", DiagramAction::isHeld, release(Hold::resume)),
    STEP(message("debug.step"), "step-over", DiagramAction::isHeld, release(Hold::step)),
    STEP_INTO(message("debug.stepInto"), "step-into", DiagramAction::isHeld, release(Hold::stepInto));

    /** Those that serve the workbench's own menu items. */
    static final Map<DiagramAction, ActionFactory> GLOBAL = Map.of(
            UNDO,
            ActionFactory.UNDO,
            REDO,
            ActionFactory.REDO,
            CUT,
            ActionFactory.CUT,
            COPY,
            ActionFactory.COPY,
            PASTE,
            ActionFactory.PASTE,
            DELETE,
            ActionFactory.DELETE,
            SELECT_ALL,
            ActionFactory.SELECT_ALL,
            RENAME,
            ActionFactory.RENAME);

    private final String label;
    private final String icon;
    private final Predicate<FlowEditor> applies;
    private final Consumer<FlowEditor> work;

    DiagramAction(String label, String icon, Predicate<FlowEditor> applies, Consumer<FlowEditor> work) {
        this.label = label;
        this.icon = icon;
        this.applies = applies;
        this.work = work;
    }

    boolean appliesTo(FlowEditor editor) {
        return applies.test(editor);
    }

    void runOn(FlowEditor editor) {
        Ui.commitTyping();
        if (appliesTo(editor)) {
            work.accept(editor);
        }
    }

    /** It shows the keys of the command of its name, if plugin.xml declares one. */
    IAction on(Supplier<Optional<FlowEditor>> editor) {
        Action action = Ui.action(label, icon, () -> editor.get().ifPresent(this::runOn));
        String command = GLOBAL.containsKey(this) ? GLOBAL.get(this).getCommandId() : Ui.ID + "." + name();
        if (PlatformUI.getWorkbench()
                .getService(ICommandService.class)
                .getDefinedCommandIds()
                .contains(command)) {
            action.setActionDefinitionId(command);
        }
        if (this == PAUSE) {
            action.setChecked(false);
        }
        return action;
    }

    private static Predicate<FlowEditor> atLeast(int count) {
        return editor -> editor.diagram().selected(Placed.class).size() >= count;
    }

    private static Predicate<FlowEditor> one(Class<?> type) {
        return editor -> editor.diagram().only(type).isPresent();
    }

    private static Node node(FlowEditor editor) {
        return editor.diagram().selected(Node.class).get(0);
    }

    private static boolean isRunning(FlowEditor editor) {
        return editor.run().filter(LiveRun::isRunning).isPresent();
    }

    private static Consumer<FlowEditor> arrange(Consumer<List<Placed>> how) {
        return editor -> editor.editing()
                .edit(
                        message("editor.arrange"),
                        () -> how.accept(editor.diagram().selected(Placed.class)));
    }

    private static boolean isHeld(FlowEditor editor) {
        return editor.run().flatMap(run -> run.holds().current()).isPresent();
    }

    private static Consumer<FlowEditor> release(Consumer<Hold> how) {
        return editor -> RunMonitor.INSTANCE.release(editor.run().orElseThrow(), how);
    }
}
