package org.samovar.excel.read;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.SpillFile;
import org.samovar.engine.memory.Workspace;

/** The texts that a workbook's cells refer to by number. What the budget does not allow goes to a file. */
final class SharedTexts {
    private static final int PAGE = 1 << 18;

    private final Workspace workspace;
    private final MemoryBudget.Reservation memory;
    /** A page is null once it is in the file. A text lies within one page. */
    private final List<byte[]> pages = new ArrayList<>();

    private final List<Long> positions = new ArrayList<>();
    private SpillFile file;
    private int[] index = new int[3 << 10];
    private int size;
    private int used;

    SharedTexts(Workspace workspace) {
        this.workspace = workspace;
        memory = workspace == null ? null : workspace.reserve();
    }

    void add(String text) {
        byte[] data = text.getBytes(StandardCharsets.UTF_8);
        if (pages.isEmpty() || used + data.length > PAGE) {
            turnPage(Math.max(PAGE, data.length));
        }
        if (3 * size == index.length) {
            index = Arrays.copyOf(index, 3 * (size + size / 2));
        }
        System.arraycopy(data, 0, pages.getLast(), used, data.length);
        index[3 * size] = pages.size() - 1;
        index[3 * size + 1] = used;
        used += data.length;
        index[3 * size++ + 2] = used;
    }

    private void turnPage(int length) {
        if (!pages.isEmpty() && memory != null && !memory.tryGrow(2L * PAGE)) {
            file = file == null ? workspace.spillFile() : file;
            positions.set(pages.size() - 1, file.append(pages.set(pages.size() - 1, null), 0, used));
        }
        pages.add(new byte[length]);
        positions.add(null);
        used = 0;
    }

    void put(int number, int column, Book.Cells cells) {
        int page = index[3 * Objects.checkIndex(number, size)];
        int from = index[3 * number + 1];
        int to = index[3 * number + 2];
        if (pages.get(page) == null) {
            byte[] data = new byte[to - from];
            file.read(positions.get(page) + from, data, 0, data.length);
            cells.text(column, data, 0, data.length);
        } else {
            cells.text(column, pages.get(page), from, to);
        }
    }

    void release() {
        Optional.ofNullable(memory).ifPresent(MemoryBudget.Reservation::end);
        Optional.ofNullable(file).ifPresent(SpillFile::discard);
    }
}
