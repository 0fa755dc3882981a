package org.samovar.engine.rows;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.Workspace;

/**
 * A queue of batches, first in and first out, that holds what the budget allows and spills the rest. Iterating reads
 * the batches without removing them; the buffer must not change meanwhile. It is for one thread at a time.
 */
public final class RowBuffer implements Iterable<Batch> {
    /** A file that is being read takes no more batches beyond this size, so that it ends and can be deleted. */
    private static final long RETIRE_FILE_BYTES = 4 << 20;

    private final Workspace workspace;
    private final RowCodec codec;
    private final MemoryBudget.Reservation memory;
    private final Deque<Entry> entries = new ArrayDeque<>();
    private SpilledBatches writing;

    private sealed interface Entry {}

    private record Held(Batch batch, long bytes) implements Entry {}

    /** Neighbours in a file share an entry, so that what has spilled takes no memory. */
    private record Spilled(SpilledBatches file, long from, long to) implements Entry {}

    public RowBuffer(Workspace workspace, Schema schema) {
        this.workspace = workspace;
        codec = new RowCodec(schema, workspace.conversions());
        memory = workspace.reserve();
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    /** An empty batch is dropped. */
    public void add(Batch batch) {
        if (batch.size() == 0) {
            return;
        }
        Batch kept = batch.retainedBytes() > 2 * batch.compactBytes() ? codec.decode(codec.encode(batch)) : batch;
        long bytes = kept.retainedBytes();
        if (memory.tryGrow(bytes)) {
            entries.add(new Held(kept, bytes));
        } else {
            spill(kept);
        }
    }

    /** Removes the oldest batch; null if there is none. */
    public Batch poll() {
        Entry first = entries.poll();
        if (first instanceof Held held) {
            memory.resize(memory.bytes() - held.bytes);
            return held.batch;
        }
        return first instanceof Spilled spilled ? takeFirst(spilled) : null;
    }

    public void clear() {
        for (Entry entry = entries.poll(); entry != null; entry = entries.poll()) {
            if (entry instanceof Spilled spilled) {
                passed(spilled.file, spilled.to);
            }
        }
        memory.resize(0);
    }

    @Override
    public Iterator<Batch> iterator() {
        return new Reader();
    }

    private void spill(Batch batch) {
        if (writing == null) {
            writing = new SpilledBatches(workspace.spillFile(), codec);
        }
        long from = writing.end();
        writing.append(batch);
        if (entries.peekLast() instanceof Spilled last && last.file == writing) {
            from = last.from;
            entries.removeLast();
        }
        entries.add(new Spilled(writing, from, writing.end()));
    }

    private Batch takeFirst(Spilled spilled) {
        SpilledBatches.Read read = spilled.file.read(spilled.from);
        if (read.next() < spilled.to) {
            entries.addFirst(new Spilled(spilled.file, read.next(), spilled.to));
        }
        passed(spilled.file, read.next());
        return read.batch();
    }

    /** Nothing before this position is needed again. */
    private void passed(SpilledBatches file, long position) {
        if (file == writing && file.end() >= RETIRE_FILE_BYTES) {
            writing = null;
        }
        if (file != writing && position == file.end()) {
            file.discard();
        }
    }

    private final class Reader implements Iterator<Batch> {
        private final Iterator<Entry> remaining = entries.iterator();
        private Spilled begun;

        @Override
        public boolean hasNext() {
            return begun != null || remaining.hasNext();
        }

        @Override
        public Batch next() {
            Entry entry = begun != null ? begun : remaining.next();
            if (entry instanceof Held held) {
                return held.batch;
            }
            Spilled spilled = (Spilled) entry;
            SpilledBatches.Read read = spilled.file.read(spilled.from);
            begun = read.next() < spilled.to ? new Spilled(spilled.file, read.next(), spilled.to) : null;
            return read.batch();
        }
    }
}
