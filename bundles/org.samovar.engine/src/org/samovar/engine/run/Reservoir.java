package org.samovar.engine.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.engine.HopSample;
import org.samovar.engine.Row;

/**
 * A uniform sample of one hop's rows. Each row draws a lot between 0 and 1, and those with the lowest lots are kept, as
 * many as fit. Only the gaps between the rows that beat the lowest lot thrown out are drawn, so most batches are not read.
 */
public final class Reservoir {

    private static final int ROW_BYTES = 80;
    private static final int VALUE_BYTES = 32;
    private static final int OBJECT_BYTES = 96;

    private final int mostRows;
    private final SplittableRandom random = new SplittableRandom(1);
    private final PriorityQueue<Kept> kept = new PriorityQueue<>();
    private Schema schema;
    private Conversions conversions;
    private long mostBytes;
    private long bytes;
    private double cutoff = 1;
    private long total;
    private long leftOut;
    private long intakes;

    /** The way in for one link between two copies of steps. */
    @FunctionalInterface
    public interface Intake {
        /** Rows are listed by their batch's place, and then as they were offered. */
        void offer(Schema layout, Batch batch, long place);
    }

    /** A row of the sample. The highest lot sorts first. */
    private static final class Kept implements Comparable<Kept> {
        private final double lot;
        private final long intake;
        private final long place;
        private final long number;
        private Object[] values;
        private long bytes;

        Kept(double lot, long intake, long place, long number) {
            this.lot = lot;
            this.intake = intake;
            this.place = place;
            this.number = number;
        }

        @Override
        public int compareTo(Kept other) {
            return Double.compare(other.lot, lot);
        }
    }

    Reservoir(int mostRows) {
        this.mostRows = mostRows;
    }

    public synchronized Intake intake(Conversions ofRun) {
        conversions = schema == null ? ofRun : conversions;
        long intake = intakes++;
        return (layout, batch, place) -> offer(layout, batch, intake, place);
    }

    synchronized void limitTo(long value) {
        mostBytes = value;
        trim();
    }

    private synchronized void offer(Schema layout, Batch batch, long intake, long place) {
        if (schema != null && !schema.equals(layout)) {
            leftOut += batch.size();
            return;
        }
        schema = layout;
        List<Kept> drawn = new ArrayList<>();
        for (double row = gap(); row < batch.size(); row += 1 + gap()) {
            Kept candidate = new Kept(cutoff * random.nextDouble(), intake, place, total + (long) row);
            drawn.add(candidate);
            kept.add(candidate);
            trim();
        }
        drawn.removeIf(candidate -> candidate.lot >= cutoff);
        if (!drawn.isEmpty()) {
            copy(drawn, batch);
        }
        total += batch.size();
    }

    /** How many rows lose before one wins. */
    private double gap() {
        return Math.floor(Math.log1p(-random.nextDouble()) / Math.log1p(-cutoff));
    }

    /** Values are copied, since a batch holds on to whole blocks of its file. */
    private void copy(List<Kept> drawn, Batch batch) {
        int[] rows = new int[drawn.size()];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = (int) (drawn.get(i).number - total);
        }
        Batch chosen = batch.select(rows, rows.length);
        for (int i = 0; i < rows.length; i++) {
            if (drawn.get(i).lot < cutoff) {
                fill(drawn.get(i), chosen, i);
                trim();
            }
        }
    }

    private void fill(Kept row, Batch batch, int index) {
        row.values = new Object[schema.size()];
        row.bytes = ROW_BYTES;
        for (int field = 0; field < row.values.length; field++) {
            Column column = batch.raw(field);
            if (column instanceof BytesColumn text) {
                row.values[field] = text.bytes(index);
                row.bytes += VALUE_BYTES + text.length(index);
            } else {
                row.values[field] = column.value(index, schema.field(field).type());
                row.bytes += column instanceof ObjectColumn ? OBJECT_BYTES : VALUE_BYTES;
            }
        }
        bytes += row.bytes;
    }

    private void trim() {
        while (kept.size() > mostRows || bytes > mostBytes) {
            Kept loser = kept.remove();
            cutoff = loser.lot;
            bytes -= loser.bytes;
            loser.values = null;
        }
    }

    /** The run waits only while the rows are listed, and not while they are built. */
    public HopSample snapshot() {
        HopSample counts;
        List<Object[]> values;
        synchronized (this) {
            counts = new HopSample(schema == null ? Schema.EMPTY : schema, List.of(), total, leftOut, conversions);
            values = kept.stream()
                    .sorted(Comparator.<Kept>comparingLong(row -> row.intake)
                            .thenComparingLong(row -> row.place)
                            .thenComparingLong(row -> row.number))
                    .map(row -> row.values)
                    .toList();
        }
        BatchBuilder builder = new BatchBuilder(counts.schema(), counts.conversions(), mostRows);
        values.forEach(builder::addRow);
        Batch all = builder.take();
        // A batch for each row, so that a bad text in a lazy field spoils no other row's value.
        List<Row> rows = IntStream.range(0, all.size())
                .mapToObj(row -> new Row(counts.schema(), all.slice(row, row + 1), 0))
                .toList();
        return new HopSample(counts.schema(), rows, counts.total(), counts.leftOut(), counts.conversions());
    }
}
