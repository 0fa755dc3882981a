package org.samovar.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** A read-only table of items, which keeps its selection and scroll position as they change. Ctrl+C copies rows. */
public final class Listing<T> {
    private final Table table;
    private final List<Column<T>> columns;
    private List<T> items = List.of();

    /** The width is in characters. */
    public record Column<T>(String title, int width, boolean isNumber, Function<T, String> text) {
        public static <T> Column<T> text(String title, int width, Function<T, String> text) {
            return new Column<>(title, width, false, text);
        }

        public static <T> Column<T> count(String title, ToLongFunction<T> count) {
            return new Column<>(title, 9, true, item -> String.format("%,d", count.applyAsLong(item)));
        }
    }

    /** The icon of an item is a name for {@link Icons}, or null. */
    public Listing(Composite parent, List<Column<T>> columns, Function<T, String> icon) {
        this.columns = columns;
        table = Tables.create(parent);
        for (Column<T> column : columns) {
            Tables.addColumn(table, column.title, column.width, column.isNumber);
        }
        Tables.addFiller(table);
        Tables.onData(table, event -> {
            T item = items.get(event.index);
            ((TableItem) event.item).setText(texts(item).toArray(String[]::new));
            Optional.ofNullable(icon.apply(item)).map(Icons::of).ifPresent(((TableItem) event.item)::setImage);
        });
        Tables.makeCopyable(table, () -> columns.stream().map(Column::title).toList(), row -> texts(items.get(row)));
    }

    public Table table() {
        return table;
    }

    public void show(List<T> shown) {
        items = shown;
        table.setItemCount(items.size());
        table.clearAll();
    }

    public void onSelect(Consumer<T> listener) {
        table.addListener(
                SWT.Selection,
                event -> Optional.ofNullable((TableItem) event.item)
                        .map(table::indexOf)
                        .map(items::get)
                        .ifPresent(listener));
    }

    public void onOpen(Consumer<T> opener) {
        table.addListener(
                SWT.DefaultSelection, event -> opener.accept(items.get(table.indexOf((TableItem) event.item))));
    }

    private List<String> texts(T item) {
        return columns.stream().map(column -> column.text.apply(item)).toList();
    }
}
