package org.samovar.ui.run;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TimeZone;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.builder.CompareToBuilder;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.Row;
import org.samovar.ui.Tables;
import org.samovar.ui.Tint;

/** A grid of rows. A click on a title sorts it. A null is shown as a grey word, and empty text as nothing. */
public final class RowsTable {
    private static final String NULL = "<null>";
    private static final int LONGEST_SHOWN = 300;

    private final Table table;
    private final Conversions conversions =
            Conversions.of(new Variables(Map.of()), Locale.getDefault(), TimeZone.getDefault());
    private Schema schema = Schema.EMPTY;
    private List<Row> given = List.of();
    private List<Integer> order = List.of();

    public RowsTable(Composite parent) {
        table = Tables.create(parent);
        Tables.onData(table, event -> fill((TableItem) event.item, order.get(event.index)));
        Tables.makeCopyable(
                table,
                () -> schema.names(),
                index -> IntStream.range(0, schema.size())
                        .mapToObj(field -> Objects.toString(text(given.get(order.get(index)), field), ""))
                        .toList());
    }

    Table table() {
        return table;
    }

    public void show(List<Row> rows) {
        if (rows.size() == given.size() && (rows.isEmpty() || rows.get(0) == given.get(0))) {
            return;
        }
        given = rows;
        Schema fields = rows.isEmpty() ? Schema.EMPTY : rows.getFirst().schema();
        if (!fields.equals(schema)) {
            schema = fields;
            createColumns();
        }
        sort();
    }

    private void createColumns() {
        Tables.removeColumns(table);
        Tables.addColumn(table, "#", 4, false).addListener(SWT.Selection, this::sortBy);
        for (int index = 0; index < schema.size(); index++) {
            int field = index;
            int longest = given.stream()
                    .limit(100)
                    .mapToInt(row -> Objects.toString(text(row, field), NULL).length())
                    .max()
                    .orElse(0);
            TableColumn column = Tables.addColumn(
                    table,
                    schema.field(field).name(),
                    Math.min(longest + 2, 40),
                    schema.field(field).type().isNumeric());
            column.setToolTipText(schema.field(field).type().toString());
            column.addListener(SWT.Selection, this::sortBy);
        }
        Tables.addFiller(table);
    }

    private void sortBy(Event click) {
        table.setSortDirection(
                table.getSortColumn() == click.widget && table.getSortDirection() == SWT.UP ? SWT.DOWN : SWT.UP);
        table.setSortColumn((TableColumn) click.widget);
        sort();
    }

    private void sort() {
        int field = table.getSortColumn() == null ? -1 : table.indexOf(table.getSortColumn()) - 1;
        Comparator<Integer> by = Comparator.naturalOrder();
        if (field >= 0) {
            List<Object> keys = given.stream().map(row -> value(row, field)).toList();
            by = (left, right) -> new CompareToBuilder()
                    .append(keys.get(left), keys.get(right))
                    .toComparison();
        }
        order = IntStream.range(0, given.size())
                .boxed()
                .sorted(table.getSortDirection() == SWT.DOWN ? by.reversed() : by)
                .toList();
        table.setItemCount(order.size());
        table.clearAll();
    }

    private void fill(TableItem item, int index) {
        item.setText(0, String.valueOf(index + 1));
        item.setForeground(0, Tint.QUIET.color());
        for (int field = 0; field < schema.size(); field++) {
            String text = text(given.get(index), field);
            item.setText(
                    field + 1,
                    text == null
                            ? NULL
                            : StringUtils.abbreviate(text, LONGEST_SHOWN).replace('\n', '\u21b5'));
            if (text == null) {
                item.setForeground(field + 1, Tint.QUIET.color());
                item.setFont(field + 1, JFaceResources.getFontRegistry().getItalic(JFaceResources.DIALOG_FONT));
            }
        }
    }

    /** What has no order of its own sorts by its text, and what cannot be read sorts with the nulls. */
    private Object value(Row row, int field) {
        try {
            Object value = row.get(field);
            return value == null || value instanceof Comparable ? value : row.text(field, conversions);
        } catch (SamovarException _) {
            return null;
        }
    }

    /** Under lazy conversion a bad value fails only here. */
    private String text(Row row, int field) {
        try {
            return row.get(field) == null ? null : row.text(field, conversions);
        } catch (SamovarException e) {
            return e.getMessage();
        }
    }
}
