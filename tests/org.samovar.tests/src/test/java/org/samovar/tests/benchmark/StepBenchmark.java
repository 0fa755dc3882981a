package org.samovar.tests.benchmark;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Times every step, or the types that the arguments name, at a thousand and a million rows. The slowest comes first. */
public final class StepBenchmark {
    private static final int THOUSAND = 1000;
    private static final int MILLION = 1_000_000;
    private static final List<Integer> SIZES = List.of(THOUSAND, MILLION);
    private static final List<Integer> RISING_SIZES =
            List.of(10, 30, 100, 300, THOUSAND, 3000, 10_000, 30_000, 100_000, 300_000, MILLION);
    private static final Duration LONG_ENOUGH = Duration.ofMillis(250);

    private StepBenchmark() {}

    /** The time at a thousand rows is null if the step was stopped before. */
    private record Timing(StepWorkload workload, Duration atThousand, int rows, Duration time) {
        double rowsPerSecond() {
            return rows * 1e9 / time.toNanos();
        }

        String line() {
            return String.format(
                            Locale.ROOT,
                            "%-24s %,13.0f %9s %9s  %s",
                            workload.type(),
                            rowsPerSecond(),
                            millis(atThousand),
                            millis(rows == MILLION ? time : null),
                            (rows == MILLION ? "" : String.format(Locale.ROOT, "(stopped at %,d rows) ", rows))
                                    + workload.remark())
                    .strip();
        }

        private static String millis(Duration time) {
            return time == null ? "-" : String.format(Locale.ROOT, "%.1f", time.toNanos() / 1e6);
        }
    }

    public static void main(String[] types) throws Exception {
        // Otherwise the JDK's web server holds each answer back for 40 ms.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        List<Timing> timings = new ArrayList<>();
        try (StepTimer timer = new StepTimer()) {
            for (StepWorkload workload : chosen(StepWorkload.all(), List.of(types))) {
                if (workload.canRun()) {
                    timings.add(measure(workload, timer));
                    System.err.println(timings.getLast().line());
                } else {
                    System.out.println(workload.type() + " is left out: it needs tests/servers.");
                }
            }
        }
        System.out.printf("%n%-24s %13s %9s %9s%n", "Step", "rows a second", "ms, 1,000", "a million");
        timings.sort(Comparator.comparingDouble(Timing::rowsPerSecond));
        timings.forEach(timing -> System.out.println(timing.line()));
    }

    private static List<StepWorkload> chosen(List<StepWorkload> all, List<String> types) {
        return types.isEmpty()
                ? all
                : types.stream()
                        .map(type -> all.stream()
                                .filter(workload -> workload.type().equalsIgnoreCase(type))
                                .findFirst()
                                .orElseThrow(
                                        () -> new IllegalArgumentException("There is no step of the type " + type)))
                        .toList();
    }

    private static Timing measure(StepWorkload workload, StepTimer timer) throws Exception {
        // The first run loads the classes.
        timer.time(workload, 2);
        Timing timing = null;
        Duration atThousand = null;
        for (int rows : workload.stopsEarly() ? RISING_SIZES : SIZES) {
            SalesInput.generate(rows);
            long start = System.nanoTime();
            Duration time = timer.time(workload, rows);
            atThousand = rows == THOUSAND ? time : atThousand;
            timing = new Timing(workload, atThousand, rows, time);
            if (workload.stopsEarly() && System.nanoTime() - start > LONG_ENOUGH.toNanos()) {
                break;
            }
        }
        return timing;
    }
}
