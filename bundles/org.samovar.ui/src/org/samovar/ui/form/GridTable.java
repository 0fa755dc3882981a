package org.samovar.ui.form;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.samovar.ide.form.Grid;
import org.samovar.ide.form.Property;
import org.samovar.model.settings.Shown;
import org.samovar.ui.Icons;
import org.samovar.ui.Tables;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** Shows a {@link Grid}, with a blank row at its end and a cursor on one cell. Its first column numbers the rows. */
final class GridTable {
    private final Grid grid;
    private final Table table;
    private List<String> titles = List.of();
    private int row;
    private int column;

    GridTable(Composite parent, Grid grid) {
        this.grid = grid;
        table = Tables.create(parent);
        Tables.onData(table, event -> fill((TableItem) event.item, event.index));
        table.addListener(SWT.PaintItem, this::paint);
        table.addListener(SWT.Selection, event -> {
            row = event.item == null ? row : table.indexOf((TableItem) event.item);
            table.redraw();
        });
        table.addListener(SWT.FocusIn, _ -> table.redraw());
        table.addListener(SWT.FocusOut, _ -> table.redraw());
        refresh();
    }

    Table table() {
        return table;
    }

    int row() {
        return row;
    }

    int column() {
        return column;
    }

    /** The cell's text, which is blank in the last row. */
    String text(int at, int of) {
        return at < grid.size() ? grid.get(at, of) : "";
    }

    List<String> cells(int at) {
        return at < grid.size()
                ? IntStream.range(0, titles.size())
                        .mapToObj(of -> grid.get(at, of))
                        .toList()
                : List.of();
    }

    void moveTo(int newRow, int newColumn) {
        row = Math.clamp(newRow, 0, grid.size());
        column = Math.max(0, Math.min(newColumn, titles.size() - 1));
        table.setSelection(row);
        table.showColumn(table.getColumn(column == 0 ? 0 : column + 1));
        table.redraw();
    }

    /** Moves the cursor to the cell at a point, if there is one, and leaves the selection to the table. */
    boolean pointAt(Point point) {
        TableItem item = table.getItem(point);
        for (int of = 0; item != null && of < titles.size(); of++) {
            if (item.getBounds(of + 1).contains(point)) {
                row = table.indexOf(item);
                column = of;
                table.redraw();
                return true;
            }
        }
        return false;
    }

    void refresh() {
        List<String> now = grid.columns().stream().map(Property::label).toList();
        if (!now.equals(titles) || table.getColumnCount() == 0) {
            titles = now;
            Tables.removeColumns(table);
            Tables.addColumn(table, "#", 2, false);
            for (int of = 0; of < titles.size(); of++) {
                Property property = grid.columns().get(of);
                Tables.addColumn(table, property.label(), width(property, of), false)
                        .setToolTipText(Ui.plain(property.help()));
            }
        }
        table.setItemCount(grid.size() + 1);
        table.clearAll();
        row = Math.min(row, grid.size());
        column = Math.max(0, Math.min(column, titles.size() - 1));
    }

    private int width(Property property, int of) {
        int usual = switch (property.kind()) {
            case FLAG, NUMBER -> 4;
            case CHOICE ->
                Math.min(
                        20,
                        property.choices().stream()
                                        .mapToInt(String::length)
                                        .max()
                                        .orElse(0)
                                - 2);
            default ->
                property.shownAs() == Shown.As.EXPRESSION
                        ? 38
                        : property.namesFile() ? 36 : of == 0 || titles.size() < 5 ? 16 : 8;
        };
        int longest = IntStream.range(0, Math.min(grid.size(), 50))
                .map(at -> grid.get(at, of).length())
                .max()
                .orElse(0);
        return Math.max(usual, Math.min(longest, 48));
    }

    private void fill(TableItem item, int at) {
        item.setText(0, at < grid.size() ? String.valueOf(at + 1) : "+");
        item.setForeground(0, Tint.QUIET.color());
        for (int of = 0;
                of < titles.size() && at < grid.size() && of < grid.columns().size();
                of++) {
            if (grid.columns().get(of).kind() != Property.Kind.FLAG) {
                item.setText(of + 1, grid.get(at, of).replace('\n', '\u21b5'));
            }
        }
    }

    private void paint(Event event) {
        int at = table.indexOf((TableItem) event.item);
        int of = event.index - 1;
        if (of < 0 || of >= grid.columns().size()) {
            return;
        }
        Rectangle cell = ((TableItem) event.item).getBounds(event.index);
        cell.y = event.y;
        if (at < grid.size() && grid.columns().get(of).kind() == Property.Kind.FLAG) {
            event.gc.drawImage(
                    Icons.of(grid.get(at, of).equals("Y") ? "checked" : "unchecked"),
                    event.x + 4,
                    event.y + (event.height - Icons.SMALL) / 2);
        }
        if (at == row && of == column && table.isFocusControl()) {
            event.gc.setForeground(
                    table.isSelected(at)
                            ? table.getDisplay().getSystemColor(SWT.COLOR_LIST_SELECTION_TEXT)
                            : Tint.ACCENT.color());
            event.gc.drawRectangle(cell.x + 1, cell.y + 1, cell.width - 3, event.height - 3);
        }
    }
}
