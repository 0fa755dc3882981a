package org.samovar.database.sets;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;

/** An UPDATE or a DELETE of the rows with a given key. Where the server allows it, one join serves many keys. */
public final class KeyedChange {
    private static final int FEWEST_JOINED = 4;
    private static final int MOST_CHARACTERS = 1 << 20;
    private static final int WHOLE_DIGITS = 35;
    private static final int DECIMALS = 30;

    private final Target target;
    private final Table table;
    private final List<String> assigned;
    private final List<String> keys;
    private final List<TableColumn> columns;
    private final String sql;
    private final String name;
    private Boolean joins;

    /** Without columns to assign, it deletes. A row's values are those to assign, and then its key. */
    public KeyedChange(Target target, List<String> assigned, List<String> keys) {
        this.target = target;
        this.assigned = assigned;
        this.keys = keys;
        table = target.table();
        columns = Stream.concat(assigned.stream(), keys.stream())
                .flatMap(each -> table.find(each).stream())
                .toList();
        sql = (assigned.isEmpty() ? "DELETE FROM " + table : table.update(assigned))
                + keys.stream()
                        .map(key -> table.quote(key) + " = ?")
                        .collect(Collectors.joining(" AND ", " WHERE ", ""));
        name = "Keyed " + sql;
    }

    /** If so, the order of its changes to different keys cannot show. A key that is assigned must keep its value. */
    public boolean isUnordered() {
        if (joins == null) {
            List<String> changed = assigned.stream()
                    .filter(each -> keys.stream().noneMatch(each::equalsIgnoreCase))
                    .toList();
            joins = !target.traits().ordered()
                    && columns.size() == assigned.size() + keys.size()
                    && Set.copyOf(columns.subList(0, assigned.size())).size() == assigned.size()
                    && columns.stream().skip(assigned.size()).noneMatch(TableColumn::isFloat)
                    && table.database().dialect().changesByJoin(table, changed);
        }
        return joins;
    }

    /** Tells it from other changes, and from its own statement sent row by row. */
    String name() {
        return name;
    }

    /** No two rows of an UPDATE may have the same key, since a join changes each row only once. */
    void send(List<List<Object>> rows) {
        Database database = table.database();
        boolean joined = rows.size() >= FEWEST_JOINED && isUnordered();
        int most = joined ? ValueRows.capacity(columns.size()) : rows.size();
        for (int from = 0; from < rows.size(); from += most) {
            List<List<Object>> some = rows.subList(from, Math.min(rows.size(), from + most));
            List<Object> values = new ArrayList<>();
            some.forEach(values::addAll);
            // A statement that fails leaves no trace, and the single ones then tell whether a row is to blame.
            if (!joined
                    || !keepTheirMeaning(values)
                    || database.attempt(() -> database.update(join(some.size()), values.toArray()))
                            .isEmpty()) {
                database.updateAll(sql, some);
            }
        }
    }

    /** The values of a list's column are all given one type, which must hold each of them exactly. */
    private boolean keepTheirMeaning(List<Object> values) {
        long characters = 0;
        for (int i = 0; i < values.size(); i++) {
            int position = i % columns.size();
            TableColumn column = columns.get(position);
            Object value = values.get(i);
            characters += value instanceof String text ? text.length() : 0;
            boolean exact = switch (value) {
                case BigDecimal number
                when number.scale() > DECIMALS || number.precision() - number.scale() > WHOLE_DIGITS -> false;
                case Double _ when position >= assigned.size() -> false;
                default -> Parameters.needsNoConversion(value, column);
            };
            if (!exact) {
                return false;
            }
        }
        return characters <= MOST_CHARACTERS;
    }

    /** The list leads the join, so that only the rows of its keys are locked. */
    private String join(int count) {
        String tables = "(" + ValueRows.sql(table, columns, assigned.size(), count) + ") k STRAIGHT_JOIN " + table
                + " t ON " + pairs(assigned.size(), columns.size(), " AND ");
        return assigned.isEmpty()
                ? "DELETE t FROM " + tables
                : "UPDATE " + tables + " SET " + pairs(0, assigned.size(), ", ");
    }

    private String pairs(int from, int to, String separator) {
        return IntStream.range(from, to)
                .mapToObj(i -> "t." + columns.get(i).sql() + " = k.k" + i)
                .collect(Collectors.joining(separator));
    }
}
