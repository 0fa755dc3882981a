package org.samovar.database.sets;

import java.util.function.Supplier;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;

/** Passes a database step's rows on: small sets are joined into batches, and rows can be held until a commit. */
final class Passing {
    private static final int LARGE = 64;
    private static final long SLOW_NANOS = 50_000_000;

    private final StepRun run;
    private final Source out;
    private final Supplier<Schema> layout;
    private final boolean declares;
    private Schema schema;
    private BatchBuilder joined;
    private long joinedSince;
    private boolean holds;
    private RowBuffer held;
    private RowBuffer aside;

    Passing(StepRun run, Source out, Supplier<Schema> layout, boolean declares) {
        this.run = run;
        this.out = out;
        this.layout = layout;
        this.declares = declares;
    }

    void hold(boolean value) {
        holds = value;
    }

    boolean holds() {
        return holds;
    }

    /** Called before anything else leaves the step. */
    void declare() {
        if (schema == null) {
            schema = layout.get();
            joined = run.workspace().batchBuilder(schema);
            held = holds ? new RowBuffer(run.workspace(), schema) : null;
            if (declares) {
                out.declare(schema);
            }
        }
    }

    /** An input row with nulls for the fields that the step adds. */
    Batch padded(Batch row, Schema input) {
        declare();
        Batch all = row;
        for (int i = input.size(); i < schema.size(); i++) {
            all = all.plus(Column.constant(schema.field(i).type(), null, row.size()));
        }
        return all;
    }

    /** Null is no rows. */
    void add(Batch rows) {
        if (rows != null && held != null) {
            held.add(rows);
        } else if (rows != null) {
            send(rows);
        }
    }

    /** Keeps rows until their set has succeeded. */
    void putAside(Schema fields, Batch rows) {
        aside = aside == null ? new RowBuffer(run.workspace(), fields) : aside;
        aside.add(rows);
    }

    void takeAside() {
        while (aside != null && !aside.isEmpty()) {
            add(aside.poll());
        }
    }

    void dropAside() {
        if (aside != null) {
            aside.clear();
        }
    }

    /** The rows so far are committed. */
    void release() {
        declare();
        while (held != null && !held.isEmpty()) {
            send(held.poll());
        }
    }

    void flush() {
        if (joined != null && joined.size() > 0) {
            out.emit(joined.take());
        }
    }

    private void send(Batch rows) {
        if (rows.size() >= LARGE) {
            flush();
            out.emit(rows);
            return;
        }
        joinedSince = joined.size() == 0 ? System.nanoTime() : joinedSince;
        joined.addRows(rows, 0, rows.size());
        if (joined.isFull() || System.nanoTime() - joinedSince > SLOW_NANOS) {
            flush();
        }
    }
}
