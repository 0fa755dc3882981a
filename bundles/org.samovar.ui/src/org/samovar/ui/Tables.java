package org.samovar.ui;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Widget;
import org.samovar.ide.form.TabText;

/** What all of Samovar's tables share. They are virtual. */
public final class Tables {
    private Tables() {}

    public static Table create(Composite parent) {
        Table table = new Table(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION | SWT.BORDER);
        table.setHeaderVisible(true);
        table.setLinesVisible(true);
        GridDataFactory.fillDefaults().grab(true, true).hint(200, 60).applyTo(table);
        return table;
    }

    /** The title always fits. */
    public static TableColumn addColumn(Table table, String title, int characters, boolean isNumber) {
        TableColumn column = new TableColumn(table, isNumber ? SWT.RIGHT : SWT.LEFT);
        column.setText(Ui.plain(title));
        GC gc = new GC(table);
        column.setWidth(Math.max(gc.textExtent(title).x * 9 / 8, gc.textExtent("0").x * characters) + 22);
        gc.dispose();
        return column;
    }

    /** GTK stretches the last column, which would take a number far from its neighbours. */
    public static void addFiller(Table table) {
        new TableColumn(table, SWT.NONE).setWidth(1);
    }

    public static void removeColumns(Table table) {
        table.setItemCount(0);
        Stream.of(table.getColumns()).forEach(Widget::dispose);
    }

    /** Gives a read-only table its keys and its menu. */
    public static void makeCopyable(Table table, Supplier<List<String>> titles, IntFunction<List<String>> cells) {
        handleCopyKeys(table, cells);
        MenuManager menu = new MenuManager();
        menu.add(Ui.action(message("common.copy"), null, () -> Clip.put(selectedText(table, cells))));
        menu.add(Ui.action(message("ui.copyAll"), null, () -> {
            table.selectAll();
            Clip.put(TabText.line(titles.get()) + selectedText(table, cells));
        }));
        table.setMenu(menu.createContextMenu(table));
    }

    /** A row without cells is left out. */
    public static void handleCopyKeys(Table table, IntFunction<List<String>> cells) {
        table.addListener(SWT.KeyDown, event -> {
            if (event.stateMask == SWT.MOD1 && event.keyCode == 'c') {
                Clip.put(selectedText(table, cells));
            } else if (event.stateMask == SWT.MOD1 && event.keyCode == 'a') {
                table.selectAll();
            }
        });
    }

    public static String selectedText(Table table, IntFunction<List<String>> cells) {
        return IntStream.of(table.getSelectionIndices())
                .sorted()
                .mapToObj(cells)
                .filter(row -> !row.isEmpty())
                .map(TabText::line)
                .collect(Collectors.joining());
    }

    /** Has a virtual table's items filled as they show. GTK also asks for one that it is just removing. */
    public static void onData(Table table, Listener filler) {
        table.addListener(SWT.SetData, event -> {
            if (event.index >= 0 && event.index < table.getItemCount()) {
                filler.handleEvent(event);
            }
        });
    }
}
