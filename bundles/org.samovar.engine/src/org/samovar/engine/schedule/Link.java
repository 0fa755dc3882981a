package org.samovar.engine.schedule;

import java.util.ArrayDeque;
import java.util.Queue;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.run.Reservoir;

/**
 * A hop between two copies of steps: a queue bounded in bytes, which overflows into a spilling buffer only where waiting
 * would hang the run. One thread at a time puts, and one takes. The lock of {@link Traffic} guards its state.
 */
final class Link {
    private final Node from;
    private final Node to;
    private final boolean carriesErrors;
    private final RunScope scope;
    private final Queue<Batch> queue = new ArrayDeque<>();
    private final Object overflowLock = new Object();
    private final Reservoir.Intake intake;
    private RowBuffer overflow;
    private volatile Schema schema;
    private long queuedBytes;
    private long overflowRows;
    private boolean abandoned;

    /** The intake is null unless the rows are sampled. */
    Link(Node from, Node to, boolean carriesErrors, RunScope scope, Reservoir.Intake intake) {
        this.intake = intake;
        this.from = from;
        this.to = to;
        this.carriesErrors = carriesErrors;
        this.scope = scope;
    }

    Node from() {
        return from;
    }

    Node to() {
        return to;
    }

    boolean carriesErrors() {
        return carriesErrors;
    }

    /** Null until it is declared. */
    Schema schema() {
        return schema;
    }

    void declare(Schema value) {
        scope.traffic().change(() -> schema = value);
    }

    /** Between fused steps, batches pass in any order, and the number of their ticket tells their place. */
    void sample(Batch batch, long place) {
        if (intake != null) {
            Stopwatch.uncharged(() -> intake.offer(schema, batch, place));
        }
    }

    void put(Batch batch) {
        Traffic traffic = scope.traffic();
        if (traffic.awaitRoom(this)) {
            long bytes = batch.retainedBytes();
            traffic.change(() -> {
                if (!abandoned) {
                    queue.add(batch);
                    queuedBytes += bytes;
                }
            });
        } else {
            synchronized (overflowLock) {
                overflow = overflow == null ? new RowBuffer(scope.hopSpace(), schema) : overflow;
                overflow.add(batch);
            }
            traffic.change(() -> overflowRows += batch.size());
        }
        sample(batch, 0);
    }

    /** Only after {@link #hasRows} was seen to hold. */
    Batch take() {
        Batch queued = scope.traffic().changeAndGet(this::dequeue);
        if (queued != null) {
            return queued;
        }
        Batch spilled;
        synchronized (overflowLock) {
            spilled = overflow.poll();
        }
        scope.traffic().change(() -> overflowRows -= spilled.size());
        return spilled;
    }

    private Batch dequeue() {
        Batch batch = queue.poll();
        queuedBytes -= batch == null ? 0 : batch.retainedBytes();
        return batch;
    }

    boolean hasRows() {
        return !queue.isEmpty() || overflowRows > 0;
    }

    /** New rows must not overtake those that have overflowed. */
    boolean hasRoom() {
        return abandoned || overflowRows == 0 && queuedBytes < scope.tuning().hopBytes();
    }

    void abandon() {
        abandoned = true;
        queue.clear();
    }
}
