package org.samovar.tests.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks for what a run leaves behind. */
public final class Leaks {
    private static final long GRACE_MILLISECONDS = 5000;

    private Leaks() {}

    /** The threads that tests and the product can start, without the JVM's own. */
    public static Set<Thread> threads() {
        Thread[] threads = new Thread[Thread.activeCount() + 16];
        return new HashSet<>(Arrays.asList(threads).subList(0, Thread.enumerate(threads)));
    }

    public static void assertNoThreadsBut(Set<Thread> before) {
        for (Thread thread : threadsBut(before)) {
            try {
                thread.join(GRACE_MILLISECONDS);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            assertFalse(thread.isAlive(), () -> "The run left a thread." + stacksOfThreadsBut(before));
        }
    }

    static String stacksOfThreadsBut(Set<Thread> before) {
        StringBuilder stacks = new StringBuilder();
        for (Thread thread : threadsBut(before)) {
            stacks.append("\n").append(thread.getName());
            Arrays.stream(thread.getStackTrace()).forEach(frame -> stacks.append("\n    at " + frame));
        }
        return stacks.toString();
    }

    /** On Linux a spill file has no name, and only its descriptor gives it away. */
    static void assertNothingOpenIn(Path dataFolder, Path spillFolder) {
        File[] descriptors = new File("/proc/self/fd").listFiles();
        List<Path> open = new ArrayList<>();
        for (File descriptor : descriptors == null ? new File[0] : descriptors) {
            Path target = targetOf(descriptor);
            if (target.startsWith(dataFolder)
                    || spillFolder.equals(target.getParent())
                            && target.toString().contains(".spill")) {
                open.add(target);
            }
        }
        assertEquals(List.of(), open, "The run left files open");
    }

    private static Path targetOf(File descriptor) {
        try {
            return Files.readSymbolicLink(descriptor.toPath());
        } catch (NoSuchFileException _) {
            return descriptor.toPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Set<Thread> threadsBut(Set<Thread> before) {
        Set<Thread> threads = threads();
        threads.removeAll(before);
        // The JDK and the drivers keep these for all processes and time-outs of the JVM.
        threads.removeIf(
                thread -> thread.getName()
                        .matches(
                                "process reaper.*|CompletableFutureDelayScheduler|ForkJoinPool.common.*|mysql-cj-.*|PostgreSQL-JDBC.*"));
        return threads;
    }
}
