package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Grid;
import org.samovar.ide.form.Property;
import org.samovar.model.settings.Shown;
import org.samovar.ui.Clip;
import org.samovar.ui.Tables;
import org.samovar.ui.Ui;

/** An editable table with its title and its commands for rows. */
public final class GridEditor {
    private final Form.Rows rows;
    private final Grid grid;
    private final Surroundings around;
    private final Composite bar;
    private final GridTable view;
    private final CellKeys cells;

    /** Adds one child to the parent. */
    public GridEditor(Composite parent, Form.Rows rows, Surroundings around) {
        this.rows = rows;
        this.around = around;
        grid = rows.grid();
        Composite box = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(box);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .span(((GridLayout) parent.getLayout()).numColumns, 1)
                .applyTo(box);
        bar = new Composite(box, SWT.NONE);
        view = new GridTable(box, grid);
        view.table().setData(Form.Rows.class.getName(), rows);
        boolean holdsCode = grid.find(property -> property.shownAs() == Shown.As.EXPRESSION) >= 0;
        cells = new CellKeys(view, grid, around, holdsCode ? new CodeBar(box, around) : null);
        Tables.handleCopyKeys(view.table(), view::cells);
        view.table().addListener(SWT.KeyDown, this::press);
        List<Action> actions = List.of(
                Ui.action(message("form.insertRow.withKey"), "add", this::insert),
                Ui.action(message("form.deleteRows.withKey"), "remove", this::delete),
                Ui.action(message("form.moveUp.withKey"), "up", () -> move(-1)),
                Ui.action(message("form.moveDown.withKey"), "down", () -> move(1)));
        fillBar(actions);
        MenuManager menu = new MenuManager();
        actions.forEach(menu::add);
        menu.add(new Separator());
        menu.add(Ui.action(
                message("common.copy"), null, () -> Clip.put(Tables.selectedText(view.table(), view::cells))));
        menu.add(Ui.action(message("common.paste"), null, this::paste));
        view.table().setMenu(menu.createContextMenu(view.table()));
        refresh();
    }

    private void fillBar(List<Action> actions) {
        GridDataFactory.fillDefaults().applyTo(bar);
        Label title = new Label(bar, SWT.NONE);
        title.setText(Ui.plain(rows.label()));
        title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
        GridDataFactory.swtDefaults().grab(true, false).applyTo(title);
        if (grid.find(Property::namesFile) >= 0) {
            Ui.button(bar, message("common.browse.ask"), this::browse);
        }
        Stream.concat(
                        around
                                .fieldGetter(grid)
                                .map(getter -> new FormCommand(message("form.getFields"), getter))
                                .stream(),
                        around.commands(grid).stream())
                .forEach(command -> Ui.button(bar, command.label(), () -> {
                    command.work().run();
                    reset();
                }));
        ToolBarManager tools = new ToolBarManager(SWT.FLAT);
        actions.forEach(action -> {
            action.setToolTipText(action.getText().replace("\t", " (") + ")");
            tools.add(action);
        });
        tools.createControl(bar);
        GridLayoutFactory.fillDefaults().numColumns(bar.getChildren().length).applyTo(bar);
    }

    /** Also sizes the columns for the rows that it has now. */
    public void reset() {
        Tables.removeColumns(view.table());
        refresh();
    }

    public void refresh() {
        view.refresh();
        boolean applies = rows.applies().getAsBoolean();
        view.table().setEnabled(applies);
        Stream.of(bar.getChildren()).forEach(child -> child.setEnabled(applies));
    }

    private void press(Event event) {
        if (event.keyCode == SWT.INSERT && event.stateMask == 0) {
            insert();
        } else if (event.keyCode == SWT.DEL) {
            delete();
        } else if (movesRows(event)) {
            move(event.keyCode == SWT.ARROW_UP ? -1 : 1);
        } else if (event.stateMask == SWT.MOD1 && event.keyCode == 'v') {
            paste();
        } else {
            return;
        }
        event.doit = false;
    }

    static boolean movesRows(Event key) {
        return key.stateMask == SWT.ALT && (key.keyCode == SWT.ARROW_UP || key.keyCode == SWT.ARROW_DOWN);
    }

    private void change(String label, Runnable edit) {
        Ui.commitTyping();
        around.change(label, edit);
        view.refresh();
        view.table().setFocus();
    }

    private int[] selected() {
        return IntStream.of(view.table().getSelectionIndices())
                .filter(row -> row < grid.size())
                .sorted()
                .toArray();
    }

    private void insert() {
        int row = selected().length == 0 ? grid.size() : view.row();
        change(message("form.insertRow"), () -> grid.insert(row));
        view.moveTo(row, 0);
    }

    private void delete() {
        int[] chosen = selected();
        change(message("form.deleteRows"), () -> {
            for (int i = chosen.length - 1; i >= 0; i--) {
                grid.remove(chosen[i]);
            }
        });
        view.moveTo(chosen.length == 0 ? view.row() : chosen[0], view.column());
    }

    private void move(int by) {
        int[] chosen = selected();
        if (chosen.length == 0 || chosen[0] + by < 0 || chosen[chosen.length - 1] + by >= grid.size()) {
            return;
        }
        change(message("form.moveRows"), () -> {
            for (int i = 0; i < chosen.length; i++) {
                int row = chosen[by < 0 ? i : chosen.length - 1 - i];
                grid.move(row, row + by);
            }
        });
        view.moveTo(view.row() + by, view.column());
        view.table().select(IntStream.of(chosen).map(row -> row + by).toArray());
    }

    private void paste() {
        cells.paste(Clip.text());
    }

    /** Fills the file cell under the cursor, or else the first of a new row. */
    private void browse() {
        int column = grid.columns().get(view.column()).namesFile() ? view.column() : grid.find(Property::namesFile);
        int row = selected().length == 0 ? grid.size() : view.row();
        around.browse(grid.columns().get(column), view.text(row, column))
                .ifPresent(chosen -> cells.write(row, column, chosen));
    }
}
