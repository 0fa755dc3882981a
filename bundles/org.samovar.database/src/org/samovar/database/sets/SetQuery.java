package org.samovar.database.sets;

import java.math.BigDecimal;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;

/**
 * Looks many rows up in one statement, by joining the table to a list of their keys. The list takes the collation of
 * the table's columns, so the server decides both which rows match and which keys are the same.
 */
final class SetQuery {
    private static final int HITS_PER_KEY = 4;

    private final Where where;
    private final Table table;
    private final Database database;
    private final List<TableColumn> wanted;
    private final boolean grouping;
    private boolean usable;

    /**
     * What is known of one input row.
     *
     * @param values null if it has no partner
     * @param group the first row with the same key
     */
    record Answer(Object[] values, int partners, int group) {}

    /** With grouping, answers tell which keys are the same. */
    SetQuery(Where where, List<TableColumn> wanted, boolean grouping) {
        this.where = where;
        this.wanted = wanted;
        this.grouping = grouping;
        table = where.table();
        database = table.database();
        usable = database.dialect().looksUpInSets()
                && where.terms().stream().anyMatch(Term::isEquality)
                && where.terms().stream().allMatch(this::comparesExactly);
    }

    /** How many rows one query can group. */
    int capacity() {
        return ValueRows.capacity(2 * where.terms().size());
    }

    /** Fills in the answers for those of the rows that it can ask for. */
    void ask(Batch rows, List<Integer> asked, Answer[] answers) {
        Map<Where.Shape, List<Integer>> byShape = new LinkedHashMap<>();
        for (int row : usable && asked.size() > 1 ? asked : List.<Integer>of()) {
            Where.Shape shape = where.shape(rows, row);
            if (IntStream.of(shape.fields()).anyMatch(field -> where.isNull(rows, row, field))) {
                answers[row] = new Answer(null, 0, row);
            } else if (shape.terms().stream().anyMatch(Term::isEquality)
                    && shape.terms().stream().allMatch(term -> isStoredAsItIs(term, rows, row))) {
                byShape.computeIfAbsent(shape, _ -> new ArrayList<>()).add(row);
            }
        }
        // An old server, or too many partners, is no error: the rows are then asked for one by one.
        byShape.forEach((shape, some) -> usable &=
                database.attempt(() -> join(shape, rows, some, answers)).orElse(false));
    }

    private boolean join(Where.Shape shape, Batch rows, List<Integer> some, Answer[] answers) {
        List<Object> values = new ArrayList<>();
        some.forEach(row -> values.addAll(Parameters.of(database, where.input(), rows, row, shape.fields())));
        Schema fields = new Schema(Stream.concat(
                        Stream.of("n", "same", "found").map(name -> Field.of(name, ValueType.INTEGER)),
                        wanted.stream().map(TableColumn::field))
                .toList());
        int limit = HITS_PER_KEY * capacity();
        List<Row> hits;
        try (Cursor cursor = database.query(sql(shape, some.size()), values, limit)) {
            hits = cursor.as(fields).remainingRows();
        }
        if (hits.size() >= limit) {
            return false;
        }
        for (Row hit : hits) {
            Object[] all = hit.batch().row(hit.index(), fields);
            int row = some.get(((Long) all[0]).intValue());
            int partners = all[2] == null ? 0 : answers[row] == null ? 1 : 2;
            answers[row] = new Answer(
                    partners == 0 ? null : Arrays.copyOfRange(all, 3, all.length),
                    partners,
                    some.get(((Long) all[1]).intValue()));
        }
        return true;
    }

    private String sql(Where.Shape shape, int count) {
        List<TableColumn> compared = new ArrayList<>();
        List<String> conditions = new ArrayList<>();
        List<String> keys = new ArrayList<>();

        String present = "";
        for (Term term : shape.terms()) {
            TableColumn column = table.column(term.column());
            conditions.add(term.sql("t." + column.sql(), _ -> {
                compared.add(column);
                return "k.k" + (compared.size() - 1);
            }));
            if (term.isEquality()) {
                keys.add("k" + (compared.size() - 1));
                present = "t." + column.sql();
            }
        }
        String list = ValueRows.sql(table, compared, 0, count);
        if (grouping) {
            list = "SELECT l.*, MIN(n) OVER (PARTITION BY " + String.join(", ", keys) + ") AS same FROM (" + list
                    + ") l";
        }
        return "SELECT k.n, " + (grouping ? "k.same" : "k.n") + ", CASE WHEN " + present + " IS NOT NULL THEN 1 END"
                + wanted.stream().map(column -> ", t." + column.sql()).collect(Collectors.joining())
                + " FROM (" + list + ") k LEFT JOIN " + table + " t ON " + String.join(" AND ", conditions);
    }

    private boolean comparesExactly(Term term) {
        Optional<TableColumn> column = table.find(term.column());
        return column.isPresent()
                && !column.get().isFloat()
                && !term.pattern().contains("LIKE")
                && term.fields().stream()
                        .map(field -> where.input().field(field).type())
                        .allMatch(
                                type -> type != ValueType.NUMBER && column.get().takesAsItIs(type));
    }

    /** A key that the table would round or cut could, once inserted, match a later row with another key. */
    private boolean isStoredAsItIs(Term term, Batch rows, int row) {
        if (!term.isEquality()) {
            return true;
        }
        TableColumn column = table.column(term.column());
        Field field = where.input().field(term.fields().get(0));
        Object value = rows.column(term.fields().get(0)).value(row, field.type());
        if (value instanceof String text) {
            return !grouping || !text.endsWith(" ") && text.length() <= column.size();
        }
        if (value instanceof BigDecimal number) {
            return !grouping
                    || column.size() <= 0
                    || number.stripTrailingZeros().scale() <= column.scale();
        }
        if (!field.type().isTemporal()) {
            return true;
        }
        Instant instant = value instanceof Date date ? date.toInstant() : (Instant) value;
        boolean midnight =
                database.conversions().timeIn(field.format().dates().zone()).millisOfDay(instant.toEpochMilli()) == 0;
        return instant.getNano() == 0 && (midnight || column.sqlType() != Types.DATE);
    }
}
