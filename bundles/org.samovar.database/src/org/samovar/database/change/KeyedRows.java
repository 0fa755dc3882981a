package org.samovar.database.change;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.database.sets.KeyCondition;
import org.samovar.database.sets.Term;
import org.samovar.engine.sql.Ddl;
import org.samovar.engine.sql.Table;

/** Which table rows go with an input row, and what they are to hold, as positions in the input. */
record KeyedRows(Schema input, List<Term> terms, List<String> columns, int[] fields, List<Integer> updated) {
    static KeyedRows of(Schema input, List<KeyCondition> keys, List<ColumnValue> values) {
        return new KeyedRows(
                input,
                KeyCondition.terms(keys, input),
                values.stream().map(ColumnValue::column).toList(),
                input.indexesOf(values.stream().map(ColumnValue::source).toList()),
                IntStream.range(0, values.size())
                        .filter(i -> values.get(i).update())
                        .boxed()
                        .toList());
    }

    List<String> updatedColumns() {
        return updated.stream().map(columns::get).toList();
    }

    int[] updatedFields() {
        return updated.stream().mapToInt(i -> fields[i]).toArray();
    }

    /** Whether each row that is written has the key of the input row it is written for. */
    boolean keysStayApart(boolean inserts) {
        for (Term term : terms) {
            List<Integer> writers = IntStream.range(0, columns.size())
                    .filter(i -> columns.get(i).equalsIgnoreCase(term.column()) && (inserts || updated.contains(i)))
                    .mapToObj(i -> fields[i])
                    .toList();
            if (!term.isEquality()
                    || inserts && writers.isEmpty()
                    || !term.fields().containsAll(writers)) {
                return false;
            }
        }
        return true;
    }

    List<String> ddl(Table table) {
        List<Field> needed = new ArrayList<>();
        IntStream.range(0, fields.length)
                .forEach(i -> needed.add(input.field(fields[i]).withName(columns.get(i))));
        List<Term> keys =
                terms.stream().filter(term -> !term.fields().isEmpty()).toList();
        keys.forEach(term -> needed.add(input.field(term.fields().get(0)).withName(term.column())));
        return Ddl.toFit(
                table,
                needed,
                Ddl.Key.NONE,
                keys.stream().map(Term::column).distinct().toList());
    }
}
