package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import org.apache.commons.lang3.StringUtils;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.TableEditor;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.samovar.ide.form.Grid;
import org.samovar.ide.form.Property;
import org.samovar.model.settings.Shown;
import org.samovar.ui.Ui;

/** Edits a table's cells as a spreadsheet does: typing replaces, Tab goes right, and Enter goes to the next row. */
final class CellKeys {
    private final GridTable view;
    private final Table table;
    private final Grid grid;
    private final Surroundings around;
    private final TableEditor placer;
    private final CodeBar bar;
    private int firstTabbed = -1;

    /** The bar is null unless a column holds code. */
    CellKeys(GridTable view, Grid grid, Surroundings around, CodeBar bar) {
        this.bar = bar;
        this.view = view;
        this.grid = grid;
        this.around = around;
        table = view.table();
        placer = new TableEditor(table);
        placer.grabHorizontal = true;
        table.addListener(SWT.MouseDown, event -> {
            firstTabbed = -1;
            if (view.pointAt(new Point(event.x, event.y))
                    && event.button == 1
                    && (event.stateMask & SWT.MODIFIER_MASK) == 0) {
                Ui.later(table, () -> begin(null));
            }
        });
        table.addListener(SWT.KeyDown, this::press);
        table.addListener(SWT.Traverse, event -> {
            boolean atEnd =
                    view.row() == grid.size() && view.column() >= grid.columns().size() - 1;
            boolean atStart = view.row() == 0 && view.column() == 0;
            boolean leaves = (event.stateMask & SWT.CTRL) != 0
                    || (event.detail == SWT.TRAVERSE_TAB_NEXT
                            ? atEnd
                            : event.detail == SWT.TRAVERSE_TAB_PREVIOUS && atStart);
            if (!leaves) {
                traverse(event);
            }
        });
    }

    private void press(Event event) {
        if (event.keyCode == SWT.ARROW_LEFT || event.keyCode == SWT.ARROW_RIGHT) {
            view.moveTo(view.row(), view.column() + (event.keyCode == SWT.ARROW_LEFT ? -1 : 1));
        } else if (event.keyCode == SWT.F2 || event.keyCode == ' ') {
            begin(null);
            if (event.stateMask == SWT.CTRL && placer.getEditor() instanceof Text text && !text.isDisposed()) {
                text.notifyListeners(SWT.KeyDown, event);
            }
        } else if (event.keyCode == SWT.BS) {
            begin("");
        } else if (Ui.isTyping(event)) {
            begin(String.valueOf(event.character));
        } else {
            return;
        }
        event.doit = false;
    }

    private void traverse(Event event) {
        int columns = Math.max(1, grid.columns().size());
        if (event.detail == SWT.TRAVERSE_RETURN) {
            view.moveTo(view.row() + 1, firstTabbed < 0 ? view.column() : firstTabbed);
            firstTabbed = -1;
        } else if (event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
            firstTabbed = firstTabbed < 0 ? view.column() : firstTabbed;
            int cell = Math.max(
                    0, view.row() * columns + view.column() + (event.detail == SWT.TRAVERSE_TAB_NEXT ? 1 : -1));
            view.moveTo(cell / columns, cell % columns);
        } else {
            return;
        }
        stop(event);
    }

    /** The key neither moves the focus nor arrives as a key. */
    private static void stop(Event traversal) {
        traversal.detail = SWT.TRAVERSE_NONE;
        traversal.doit = true;
    }

    /** What is typed replaces the cell's text; null keeps it. */
    private void begin(String typed) {
        if (grid.columns().isEmpty()) {
            return;
        }
        int row = view.row();
        int column = view.column();
        Property property = grid.columns().get(column);
        String current = view.text(row, column);
        if (property.kind() == Property.Kind.FLAG) {
            write(row, column, typed != null ? typed : current.equals("Y") ? "N" : "Y");
            return;
        }
        Text text = new Text(table, SWT.NONE);
        text.setText(typed == null ? current : typed);
        // A box of one line may alter line breaks, so only an edited text is written.
        String untouched = typed == null ? text.getText() : current;
        Runnable commit = () -> end(text, () -> {
            if (!text.getText().equals(untouched)) {
                write(row, column, text.getText());
            }
        });
        passOnToTable(text, commit);
        Completion completion = new Completion(text, property, around);
        completion.onAccept(commit);
        if (property.shownAs() == Shown.As.EXPRESSION) {
            completion.offer(() -> Suggestion.inCode(around.coding(), row));
            text.addListener(SWT.Modify, _ -> bar.check(text.getText(), property, row, _ -> {}));
            text.addListener(SWT.Dispose, _ -> bar.clear());
        }
        Ui.onCommit(text, commit);
        text.addListener(SWT.Traverse, event -> leave(text, event, commit));
        placer.setEditor(text, table.getItem(row), column + 1);
        text.setFocus();
        if (typed == null) {
            text.selectAll();
            completion.showValues("");
        } else {
            text.setSelection(typed.length());
            completion.follow();
        }
    }

    /** Moving rows and pasting several cells work while a cell is being edited. */
    private void passOnToTable(Text text, Runnable commit) {
        text.addListener(SWT.KeyDown, event -> {
            if (GridEditor.movesRows(event)) {
                commit.run();
                table.notifyListeners(SWT.KeyDown, event);
                event.type = SWT.None;
            }
        });
        // The workbench takes the key for pasting, so only the text arrives here.
        text.addListener(SWT.Verify, event -> {
            if (StringUtils.containsAny(event.text, '\t', '\n')) {
                String pasted = event.text;
                event.doit = false;
                Ui.later(text, () -> {
                    end(text, () -> {});
                    paste(pasted);
                });
            }
        });
    }

    void paste(String text) {
        around.change(message("common.paste"), () -> grid.paste(view.row(), view.column(), text));
        view.refresh();
    }

    private void leave(Text text, Event event, Runnable commit) {
        if (event.detail == SWT.TRAVERSE_ESCAPE) {
            end(text, () -> {});
            stop(event);
        } else if (event.detail == SWT.TRAVERSE_RETURN
                || event.detail == SWT.TRAVERSE_TAB_NEXT
                || event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
            commit.run();
            traverse(event);
        }
    }

    /** Ending moves the focus, which would end it again. */
    private void end(Text text, Runnable write) {
        if (text.isDisposed() || placer.getEditor() != text) {
            return;
        }
        boolean focused = text.isFocusControl();
        placer.setEditor(null);
        write.run();
        if (focused) {
            table.setFocus();
        }
        text.setVisible(false);
        Ui.later(text, text::dispose);
    }

    /** Writing in the blank row adds a row. */
    void write(int row, int column, String text) {
        around.change(message("form.change", grid.columns().get(column).label()), () -> {
            if (row == grid.size()) {
                grid.insert(row);
            }
            grid.set(row, column, text);
        });
        view.refresh();
    }
}
