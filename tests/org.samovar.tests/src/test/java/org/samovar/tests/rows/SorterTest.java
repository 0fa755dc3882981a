package org.samovar.tests.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.Column;
import org.samovar.core.column.LongColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Tuning;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.Sorter;

class SorterTest {
    private static final Schema TEXT = Schema.of(Field.of("s", ValueType.STRING));

    private final Conversions conversions = RandomRows.conversions(true);

    @TempDir
    Path folder;

    @Test
    void sortsStablyWhateverTheTypesAndSizes() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            RandomRows rows = new RandomRows(random, conversions);
            Schema schema = rows.schema(1 + random.nextInt(4), true);
            int[] keys = random.ints(random.nextInt(4), 0, schema.size()).toArray();
            Tuning tuning = new Tuning(1 << random.nextInt(9), 2, 1L << random.nextInt(22), 1, folder);
            assertSorts(rows.batch(schema, random.nextInt(400)), schema, keys, tuning);
        }
    }

    @Test
    void sortsManyRowsOnSeveralThreads() {
        Random random = new Random(1);
        Schema schema = TEXT.plus(Field.of("n", ValueType.INTEGER));
        BatchBuilder rows = new BatchBuilder(schema, conversions, 0);
        for (long n = 0; n < 60_000; n++) {
            rows.addRow("a shared prefix/" + (n % 3 == 0 ? "one long and common key" : random.nextInt(50_000)), n);
        }
        Batch batch = rows.take();
        assertSorts(batch, schema, new int[] {0}, new Tuning(4096, 3, 1 << 30, 1, folder));
        assertSorts(batch, schema, new int[] {0, 1}, new Tuning(4096, 3, 3 << 20, 1, folder));
    }

    @Test
    void sortsRowsLargerThanAPageWithKeysThatDifferOnlyAtTheEnd() {
        String prefix = "x".repeat(5 << 20);
        Batch batch = Batch.of(4, Column.of(ValueType.STRING, prefix + "b", "y", prefix + "a", prefix));
        assertSorts(batch, TEXT, new int[] {0}, new Tuning(2, 1, 1 << 30, 1, folder));
        assertSorts(batch, TEXT, new int[] {0}, new Tuning(2, 1, 8, 1, folder));
    }

    @Test
    void endsWithoutThreadsWhenTheRunStops() {
        AtomicInteger checks = new AtomicInteger();
        Tuning tuning = new Tuning(4096, 3, 1 << 30, 1, folder);
        Workspace workspace = new Workspace(new MemoryBudget(1 << 30), tuning, conversions, () -> {
            if (checks.incrementAndGet() > 5) {
                throw new SamovarException("stopped");
            }
        });
        Schema schema = Schema.of(Field.of("n", ValueType.INTEGER));
        Sorter sorter = new Sorter(workspace, schema, new Keys(schema, schema.positions(), conversions));
        sorter.add(sorter.prepare(
                Batch.of(50_000, new LongColumn(new Random(1).longs(50_000).toArray(), null, 50_000))));
        List<Sorter.Piece> pieces = new ArrayList<>();
        assertThrows(SamovarException.class, () -> sorter.finish(pieces::add));
        assertEquals(List.of(), pieces);
        assertTrue(Thread.getAllStackTraces().keySet().stream()
                .noneMatch(t -> t.getName().startsWith("samovar-sort")));
    }

    private void assertSorts(Batch batch, Schema schema, int[] keys, Tuning tuning) {
        Workspace workspace = new Workspace(new MemoryBudget(tuning.memoryBytes()), tuning, conversions, () -> {});
        Sorter sorter = new Sorter(workspace, schema, new Keys(schema, keys, conversions));
        for (int from = 0; from < batch.size(); from += tuning.batchRows()) {
            sorter.add(sorter.prepare(batch.slice(from, Math.min(batch.size(), from + tuning.batchRows()))));
        }
        List<Sorter.Piece> pieces = new ArrayList<>();
        sorter.finish(pieces::add);
        workspace.release();
        List<List<Object>> actual = new ArrayList<>();
        for (Sorter.Piece piece : pieces) {
            Batch sorted = piece.make();
            assertTrue(sorted.size() > 0 && sorted.size() <= tuning.batchRows());
            actual.addAll(RandomRows.contents(sorted, schema));
        }
        List<Object[]> rows = IntStream.range(0, batch.size())
                .mapToObj(row -> batch.row(row, schema))
                .toList();
        int[] order = IntStream.range(0, batch.size())
                .boxed()
                .sorted(Comparator.comparing(rows::get, PlainOrder.of(schema, keys, true)))
                .mapToInt(row -> row)
                .toArray();
        assertEquals(RandomRows.contents(batch.select(order, order.length), schema), actual, tuning::toString);
    }
}
