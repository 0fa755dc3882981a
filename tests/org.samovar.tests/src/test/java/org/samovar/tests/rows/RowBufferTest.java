package org.samovar.tests.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Tuning;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.RowBuffer;

class RowBufferTest {
    private static final Schema TEXT = Schema.of(Field.of("s", ValueType.STRING));

    private final Conversions conversions = RandomRows.conversions(true);

    @TempDir
    Path folder;

    @Test
    void behavesAsAQueueUnderAnyBudget() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            RandomRows rows = new RandomRows(random, conversions);
            Schema schema = rows.schema(random.nextInt(5), false);
            Workspace workspace = workspace(new MemoryBudget(1L << random.nextInt(16)));
            RowBuffer buffer = new RowBuffer(workspace, schema);
            Deque<List<List<Object>>> expected = new ArrayDeque<>();
            for (int turn = 0; turn < 100; turn++) {
                int choice = random.nextInt(40);
                if (choice < 22) {
                    Batch batch = rows.batch(schema, 1 + random.nextInt(9));
                    buffer.add(batch);
                    expected.add(RandomRows.contents(batch, schema));
                } else if (choice < 36) {
                    Batch batch = buffer.poll();
                    assertEquals(expected.poll(), batch == null ? null : RandomRows.contents(batch, schema));
                } else if (choice < 39) {
                    List<List<List<Object>>> read = new ArrayList<>();
                    buffer.forEach(batch -> read.add(RandomRows.contents(batch, schema)));
                    assertEquals(List.copyOf(expected), read);
                } else {
                    buffer.clear();
                    expected.clear();
                }
                assertEquals(expected.isEmpty(), buffer.isEmpty());
            }
            workspace.release();
        }
    }

    @Test
    void givesBackMemoryAndDiskAsItEmpties() {
        MemoryBudget budget = new MemoryBudget(4 << 20);
        RowBuffer buffer = new RowBuffer(workspace(budget), TEXT);
        String megabyte = "x".repeat(1 << 20);
        int polled = 0;
        for (int added = 0; added < 30; added++) {
            buffer.add(Batch.of(1, Column.of(ValueType.STRING, added + megabyte)));
            while (polled < (added < 29 ? added - 10 : 30)) {
                assertEquals(polled++ + megabyte, buffer.poll().bytes(0).string(0));
            }
        }
        assertNull(buffer.poll());
        assertTrue(budget.reserve().tryGrow(4 << 20));
    }

    @Test
    void aThinSelectionIsCopied() {
        RowBuffer buffer = new RowBuffer(workspace(new MemoryBudget(1 << 30)), TEXT);
        Batch large = Batch.of(2, Column.of(ValueType.STRING, "small", "x".repeat(1 << 20)));
        buffer.add(large.slice(0, 1));
        buffer.add(large);
        assertTrue(buffer.poll().retainedBytes() < 1000);
        assertSame(large, buffer.poll());
    }

    private Workspace workspace(MemoryBudget budget) {
        return new Workspace(budget, new Tuning(3, 1, 1, 1, folder), conversions, () -> {});
    }
}
