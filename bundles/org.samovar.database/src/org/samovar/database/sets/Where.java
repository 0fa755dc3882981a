package org.samovar.database.sets;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.Table;

/** The conditions that find one input row's partners in a table. */
public final class Where {
    private final Table table;
    private final Schema input;
    private final List<Term> terms;
    private final Map<BitSet, Shape> shapes = new HashMap<>();

    /** The conditions for the rows that have nulls in the same keys, and the fields that fill their question marks. */
    record Shape(List<Term> terms, String sql, int[] fields) {}

    public Where(Table table, Schema input, List<Term> terms) {
        this.table = table;
        this.input = input;
        this.terms = terms;
    }

    /** With its leading WHERE. */
    public String sql(Batch rows, int row) {
        return shape(rows, row).sql;
    }

    public List<Object> values(Batch rows, int row) {
        return Parameters.of(table.database(), input, rows, row, shape(rows, row).fields);
    }

    /** Whether each of the row's conditions is a column that equals a value. */
    public boolean isPlainKey(Batch rows, int row) {
        return shape(rows, row).terms.stream().allMatch(Term::isEquality);
    }

    /** The fields' names, with commas between them. */
    public String fieldNames() {
        return terms.stream()
                .flatMap(term -> term.fields().stream())
                .map(field -> input.field(field).name())
                .collect(Collectors.joining(", "));
    }

    /** What to say if the table has no partner for a row. */
    public String missing(Batch rows, int row) {
        Row keys = new Row(input, rows, row);
        return table.name() + " has no row for "
                + terms.stream()
                        .flatMap(term -> term.fields().stream())
                        .map(field -> input.field(field).name() + " = "
                                + keys.text(field, table.database().conversions()))
                        .collect(Collectors.joining(", "))
                + ".";
    }

    Table table() {
        return table;
    }

    Schema input() {
        return input;
    }

    List<Term> terms() {
        return terms;
    }

    boolean isNull(Batch rows, int row, int field) {
        Column values = rows.column(field);
        return values.isNull(row)
                || input.field(field).type() == ValueType.STRING
                        && ((BytesColumn) values).length(row) == 0
                        && table.database().conversions().emptyIsNull();
    }

    Shape shape(Batch rows, int row) {
        BitSet nulls = new BitSet(0);
        for (int i = 0; i < terms.size(); i++) {
            if (terms.get(i).nullMatches()
                    && isNull(rows, row, terms.get(i).fields().get(0))) {
                nulls.set(i);
            }
        }
        return shapes.computeIfAbsent(nulls, this::shape);
    }

    private Shape shape(BitSet nulls) {
        List<Term> chosen = IntStream.range(0, terms.size())
                .mapToObj(i -> nulls.get(i) ? terms.get(i).forNull() : terms.get(i))
                .toList();
        String sql = chosen.stream()
                .map(term -> term.sql(table.quote(term.column()), _ -> "?"))
                .collect(Collectors.joining(" AND ", " WHERE ", ""));
        return new Shape(
                chosen,
                sql,
                chosen.stream()
                        .flatMap(term -> term.fields().stream())
                        .mapToInt(Integer::intValue)
                        .toArray());
    }
}
