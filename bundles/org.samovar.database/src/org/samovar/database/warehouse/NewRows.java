package org.samovar.database.warehouse;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.samovar.core.column.LongColumn;
import org.samovar.database.sets.Writes;
import org.samovar.engine.sql.Sequences;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.StepRun;

/** Inserts a dimension's rows, each with a new technical key. */
final class NewRows {
    private final Table table;
    private final String keyColumn;
    private final KeyMaking making;
    private final String sequence;
    private final Writes writes;
    private final String sql;
    private final AtomicLong highest;

    /** The columns are all but the key. Steps of one run that number the same column draw from one counter. */
    NewRows(
            StepRun run,
            Table table,
            String keyColumn,
            KeyMaking making,
            String sequence,
            List<String> columns,
            Writes writes) {
        this.table = table;
        this.keyColumn = keyColumn;
        this.making = making;
        this.sequence = sequence;
        this.writes = writes;
        sql = table.insertion(
                "INSERT",
                making == KeyMaking.AUTO_INCREMENT
                        ? columns
                        : Stream.concat(columns.stream(), Stream.of(keyColumn)).toList());
        highest = run.shared(
                "highest:" + table.database().spec() + "." + table + "." + table.quote(keyColumn),
                AtomicLong.class,
                () -> new AtomicLong(Long.MIN_VALUE));
    }

    /** The key is put first in the array, at the latest when the writes are sent. */
    void insert(List<Object> values, Object[] key) {
        if (making == KeyMaking.AUTO_INCREMENT) {
            writes.insert(sql, values, table.column(keyColumn).name(), generated -> key[0] = generated);
        } else {
            key[0] = making == KeyMaking.SEQUENCE
                    ? Sequences.next(table.database(), table.schema(), sequence, 1)[0]
                    : afterHighest();
            values.add(key[0]);
            writes.add(Writes.Phase.INSERT, sql, values);
        }
    }

    private long afterHighest() {
        if (highest.get() == Long.MIN_VALUE) {
            highest.compareAndSet(
                    Long.MIN_VALUE,
                    table.database().number("SELECT MAX(" + table.quote(keyColumn) + ") FROM " + table));
        }
        return highest.incrementAndGet();
    }

    /** The technical keys that stand first in each array. */
    static LongColumn keys(Object[][] rows) {
        return new LongColumn(
                Stream.of(rows).mapToLong(row -> ((Number) row[0]).longValue()).toArray(), null, rows.length);
    }
}
