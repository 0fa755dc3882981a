package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;
import static org.samovar.ui.editor.DiagramAction.ADD;
import static org.samovar.ui.editor.DiagramAction.ALIGN_BOTTOM;
import static org.samovar.ui.editor.DiagramAction.ALIGN_LEFT;
import static org.samovar.ui.editor.DiagramAction.ALIGN_RIGHT;
import static org.samovar.ui.editor.DiagramAction.ALIGN_TOP;
import static org.samovar.ui.editor.DiagramAction.BREAKPOINT;
import static org.samovar.ui.editor.DiagramAction.CONNECTIONS;
import static org.samovar.ui.editor.DiagramAction.COPY;
import static org.samovar.ui.editor.DiagramAction.CUT;
import static org.samovar.ui.editor.DiagramAction.DELETE;
import static org.samovar.ui.editor.DiagramAction.EDIT;
import static org.samovar.ui.editor.DiagramAction.EXPORT;
import static org.samovar.ui.editor.DiagramAction.FIT;
import static org.samovar.ui.editor.DiagramAction.HELP;
import static org.samovar.ui.editor.DiagramAction.INPUT_FIELDS;
import static org.samovar.ui.editor.DiagramAction.LAY_OUT;
import static org.samovar.ui.editor.DiagramAction.NEW_NOTE;
import static org.samovar.ui.editor.DiagramAction.OPEN_CHILD;
import static org.samovar.ui.editor.DiagramAction.OUTPUT_FIELDS;
import static org.samovar.ui.editor.DiagramAction.PASTE;
import static org.samovar.ui.editor.DiagramAction.PAUSE;
import static org.samovar.ui.editor.DiagramAction.PREVIEW;
import static org.samovar.ui.editor.DiagramAction.REDO;
import static org.samovar.ui.editor.DiagramAction.RENAME;
import static org.samovar.ui.editor.DiagramAction.RESUME;
import static org.samovar.ui.editor.DiagramAction.RUN;
import static org.samovar.ui.editor.DiagramAction.SELECT_ALL;
import static org.samovar.ui.editor.DiagramAction.SETTINGS;
import static org.samovar.ui.editor.DiagramAction.SPREAD_ACROSS;
import static org.samovar.ui.editor.DiagramAction.SPREAD_DOWN;
import static org.samovar.ui.editor.DiagramAction.STEP;
import static org.samovar.ui.editor.DiagramAction.STEP_INTO;
import static org.samovar.ui.editor.DiagramAction.STOP;
import static org.samovar.ui.editor.DiagramAction.UNDO;
import static org.samovar.ui.editor.DiagramAction.ZOOM_IN;
import static org.samovar.ui.editor.DiagramAction.ZOOM_OUT;
import static org.samovar.ui.editor.DiagramAction.ZOOM_RESET;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.samovar.model.Job;
import org.samovar.ui.Choices;
import org.samovar.ui.Ui;

/** Lays the actions out in the editor's tool bar and in menus. */
final class Menus {
    private Menus() {}

    static void fillToolBar(Composite bar, FlowEditor editor) {
        GridDataFactory.fillDefaults().applyTo(bar);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(4, 3).applyTo(bar);
        ToolBarManager left = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
        for (DiagramAction which : editor.editing().flow() instanceof Job ? List.of(RUN) : List.of(RUN, PREVIEW)) {
            ActionContributionItem item = new ActionContributionItem(editor.action(which));
            item.setMode(ActionContributionItem.MODE_FORCE_TEXT);
            left.add(item);
        }
        addGroups(
                left,
                editor::action,
                List.of(
                        editor.editing().flow() instanceof Job
                                ? List.of(PAUSE, STOP, RESUME, STEP, STEP_INTO)
                                : List.of(PAUSE, STOP),
                        List.of(NEW_NOTE, LAY_OUT, CONNECTIONS, SETTINGS)));
        GridDataFactory.swtDefaults().grab(true, false).applyTo(left.createControl(bar));
        ToolBarManager right = new ToolBarManager(SWT.FLAT);
        addGroups(right, editor::action, List.of(List.of(ZOOM_OUT, ZOOM_RESET, ZOOM_IN, FIT)));
        right.createControl(bar);
    }

    static void addContextMenu(FlowEditor editor) {
        MenuManager menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(_ -> {
            Function<DiagramAction, IAction> possible = which -> which.appliesTo(editor) ? editor.action(which) : null;
            List<EObject> selected = editor.diagram().selected(EObject.class);
            if (selected.isEmpty()) {
                addGroups(
                        menu,
                        possible,
                        List.of(
                                List.of(ADD, NEW_NOTE, PASTE),
                                List.of(UNDO, REDO),
                                List.of(SELECT_ALL, LAY_OUT, FIT, EXPORT),
                                List.of(RUN, CONNECTIONS, SETTINGS)));
                menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
                return;
            }
            addGroups(
                    menu,
                    possible,
                    List.of(
                            List.of(EDIT, OPEN_CHILD, RENAME, HELP),
                            INPUT_FIELDS.appliesTo(editor)
                                    ? List.of(PREVIEW, INPUT_FIELDS, OUTPUT_FIELDS)
                                    : List.of(BREAKPOINT)));
            menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
            new HopMenu(editor.editing(), menu).fill(selected);
            addGroups(
                    menu,
                    possible,
                    List.of(
                            List.of(ALIGN_LEFT, ALIGN_RIGHT, ALIGN_TOP, ALIGN_BOTTOM, SPREAD_ACROSS, SPREAD_DOWN),
                            List.of(CUT, COPY, DELETE)));
        });
        editor.diagram().viewer().setContextMenu(menu);
        editor.getEditorSite()
                .registerContextMenu(Ui.ID + ".diagram", menu, editor.diagram().viewer(), false);
    }

    /** The menu bar's menu, for whichever editor is active. */
    static MenuManager diagramMenu() {
        MenuManager menu = new MenuManager(message("editor.menu"), Ui.ID + ".menu");
        Map<DiagramAction, IAction> actions = new EnumMap<>(DiagramAction.class);
        addGroups(
                menu,
                which -> actions.computeIfAbsent(which, _ -> which.on(Editors::active)),
                List.of(
                        List.of(RUN, PREVIEW, STOP),
                        List.of(BREAKPOINT, RESUME, STEP, STEP_INTO),
                        List.of(ADD, NEW_NOTE, CONNECTIONS),
                        List.of(LAY_OUT, ALIGN_LEFT, ALIGN_RIGHT, ALIGN_TOP, ALIGN_BOTTOM, SPREAD_ACROSS, SPREAD_DOWN),
                        List.of(ZOOM_IN, ZOOM_OUT, ZOOM_RESET, FIT),
                        List.of(EXPORT)));
        menu.add(new Separator());
        Map<String, IAction> switches = new TreeMap<>();
        Map.of(Choices.SHOW_GRID, message("editor.showGrid"), Choices.SNAP, message("editor.snapToGrid"))
                .forEach((key, label) -> {
                    switches.put(
                            key,
                            Ui.action(label, null, () -> Choices.STORE.setValue(key, !Choices.STORE.getBoolean(key))));
                    switches.get(key).setChecked(false);
                });
        switches.values().forEach(menu::add);
        menu.addMenuListener(_ -> {
            actions.forEach((which, action) ->
                    action.setEnabled(Editors.active().filter(which::appliesTo).isPresent()));
            switches.forEach((key, action) -> action.setChecked(Choices.STORE.getBoolean(key)));
        });
        return menu;
    }

    /** An action that comes out as null is left out. */
    private static void addGroups(
            IContributionManager target, Function<DiagramAction, IAction> actions, List<List<DiagramAction>> groups) {
        for (List<DiagramAction> group : groups) {
            target.add(new Separator());
            group.stream().map(actions).filter(Objects::nonNull).forEach(target::add);
        }
    }
}
