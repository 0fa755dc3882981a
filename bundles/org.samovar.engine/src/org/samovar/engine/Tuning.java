package org.samovar.engine;

import java.nio.file.Path;

/**
 * The sizes that the engine works with. No result depends on them, and the defaults suit any input.
 *
 * @param batchRows the most rows that a source puts into one batch
 * @param threads how many batches one chain of steps works on at once
 * @param memoryBytes the budget for all that sorts, groups, look-ups and buffers hold
 * @param hopBytes what a hop holds before its producer waits
 */
public record Tuning(int batchRows, int threads, long memoryBytes, long hopBytes, Path spillFolder) {
    public Tuning {
        if (batchRows < 1 || threads < 1 || memoryBytes < 1 || hopBytes < 1) {
            throw new IllegalArgumentException("Sizes must be positive");
        }
    }

    public static Tuning forThisMachine() {
        Runtime runtime = Runtime.getRuntime();
        long heap = runtime.maxMemory();
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        // The batches that threads work on are outside the budget, so a small heap limits their number.
        int threads = Math.clamp(heap / (32 << 20), 1, runtime.availableProcessors());
        return new Tuning(4096, threads, heap * 2 / 5, Math.min(4 << 20, heap / 128), temporary);
    }
}
