package org.samovar.ide.form;

import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.settings.Setting;

/**
 * Lines of values whose columns are the rows of another table, as in Data grid.
 *
 * @param fields that table; its first column has the names
 * @param items the one setting of a line
 */
record DataLines(Grid fields, EList<EObject> lines, Setting items, Supplier<EObject> factory) {
    /** The table of fields, whose changes of order carry the values along. */
    Grid fieldsGrid() {
        return new Grid() {
            @Override
            public List<Property> columns() {
                return fields.columns();
            }

            @Override
            public int size() {
                return fields.size();
            }

            @Override
            public String get(int row, int column) {
                return fields.get(row, column);
            }

            @Override
            public void set(int row, int column, String text) {
                fields.set(row, column, text);
            }

            @Override
            public void insert(int row) {
                lines.forEach(line -> values(line, fields.size()).add(row, ""));
                fields.insert(row);
            }

            @Override
            public void remove(int row) {
                lines.forEach(line -> values(line, fields.size()).remove(row));
                fields.remove(row);
            }

            @Override
            public void move(int from, int to) {
                lines.forEach(line -> values(line, fields.size()).move(to, from));
                fields.move(from, to);
            }
        };
    }

    /** Its columns follow the fields. */
    Grid linesGrid() {
        List<Property> columns = new AbstractList<>() {
            @Override
            public Property get(int index) {
                return new Item(DataLines.this, index, fields.get(index, 0));
            }

            @Override
            public int size() {
                return fields.size();
            }
        };
        return new ObjectGrid(lines, columns, () -> {
            EObject line = factory.get();
            values(line, fields.size());
            return line;
        });
    }

    private EList<String> values(EObject line, int atLeast) {
        EList<String> values = TextsGrid.textsOf(line, items);
        values.addAll(Collections.nCopies(Math.max(0, atLeast - values.size()), ""));
        return values;
    }

    private record Item(DataLines data, int index, String label) implements Property {
        @Override
        public Kind kind() {
            return Kind.TEXT;
        }

        @Override
        public String get(EObject line) {
            List<String> values = data.values(line, 0);
            return index < values.size() ? values.get(index) : "";
        }

        @Override
        public void set(EObject line, String text) {
            if (!text.equals(get(line))) {
                data.values(line, index + 1).set(index, text);
            }
        }
    }
}
