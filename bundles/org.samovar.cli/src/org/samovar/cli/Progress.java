package org.samovar.cli;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.samovar.engine.Run;
import org.samovar.engine.StepCounters;

/** On a terminal, keeps a status line with the rows and speed of a step that is at work. */
final class Progress implements Runnable {
    private static final long TICK_MILLISECONDS = 500;

    private final Run run;
    private final Screen screen;
    private final long startNanos = System.nanoTime();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Thread thread = new Thread(this, "Samovar progress");
    private Map<String, Long> lastRows = Map.of();
    private long lastNanos = startNanos;
    private String shownStep = "";

    Progress(Run run, Screen screen) {
        this.run = run;
        this.screen = screen;
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns when the line is erased. */
    void stop() throws InterruptedException {
        ended.countDown();
        thread.join();
    }

    @Override
    public void run() {
        try {
            if (!endsWithinTick() && Screen.isTerminal()) {
                // The first sample is only the base of the first speed, so a short run shows nothing.
                sample();
                while (!endsWithinTick()) {
                    screen.showStatus(sample());
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            screen.showStatus("");
        }
    }

    private boolean endsWithinTick() throws InterruptedException {
        return ended.await(TICK_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    private String sample() {
        long now = System.nanoTime();
        Map<String, Long> rows = new LinkedHashMap<>();
        for (StepCounters copy : run.counters()) {
            rows.merge(copy.step(), Summary.processed(copy), Long::sum);
        }
        // The line stays with one step for as long as that moves.
        if (gain(shownStep, rows) == 0) {
            for (String step : rows.keySet()) {
                shownStep = gain(step, rows) > gain(shownStep, rows) ? step : shownStep;
            }
        }
        long seconds = TimeUnit.NANOSECONDS.toSeconds(now - startNanos);
        String line = String.format(
                Locale.ROOT,
                "%d:%02d  %,d rows  %,.0f rows/s  %s",
                seconds / 60,
                seconds % 60,
                rows.getOrDefault(shownStep, 0L),
                gain(shownStep, rows) * 1e9 / (now - lastNanos),
                shownStep.replaceAll("\\p{Cntrl}", " "));
        lastRows = rows;
        lastNanos = now;
        return line;
    }

    private long gain(String step, Map<String, Long> rows) {
        return rows.getOrDefault(step, 0L) - lastRows.getOrDefault(step, 0L);
    }
}
