package org.samovar.tests.benchmark;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicLong;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.tests.benchmark.Shapes.Side;
import org.samovar.tests.kit.Ktr;

/**
 * Times each of the {@link Shapes} beside its plain counterpart, and prints the ratio of their costs per byte of input.
 * The arguments are names of shapes, and a number that scales the files. These stay in the temporary folder.
 */
final class ShapeBenchmark {
    /** The first round warms up, and of the others the fastest counts. */
    private static final int ROUNDS = 5;

    private final Engine engine;
    private final SalesFiles files;

    private ShapeBenchmark(Engine engine, SalesFiles files) {
        this.engine = engine;
        this.files = files;
    }

    static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> names = new ArrayList<>();
        double scale = 1;
        for (String argument : arguments) {
            if (argument.matches("[\\d.]+")) {
                scale = Double.parseDouble(argument);
            } else {
                names.add(argument);
            }
        }
        run(Path.of(System.getProperty("java.io.tmpdir"), "samovar-shapes-" + scale), scale, names, System.out);
    }

    /** Runs all shapes if none is named. Fails if a shape and its counterpart disagree. */
    static void run(Path folder, double scale, List<String> names, PrintStream out)
            throws IOException, InterruptedException {
        SalesFiles files = new SalesFiles(Files.createDirectories(folder));
        SequencedMap<String, Shapes.Shape> shapes = new Shapes(files, scale).byName();
        if (!shapes.keySet().containsAll(names)) {
            throw new IllegalArgumentException("The shapes are " + shapes.keySet() + ", not " + names + ".");
        }
        out.printf("%-20s%12s%12s%8s%n", "Shape", "MB/s", "Plain MB/s", "Ratio");
        TimeZone zone = TimeZone.getDefault();
        try (Engine engine = new Engine()) {
            ShapeBenchmark benchmark = new ShapeBenchmark(engine, files);
            for (String name : names.isEmpty() ? shapes.keySet() : names) {
                out.println(benchmark.compare(name, shapes.get(name).make()));
            }
        } finally {
            TimeZone.setDefault(zone);
        }
    }

    private String compare(String name, Shapes.Pair pair) throws IOException, InterruptedException {
        List<Side> sides = List.of(pair.shaped(), pair.plain());
        long[] results = new long[2];
        long[] nanos = {Long.MAX_VALUE, Long.MAX_VALUE};
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < sides.size(); i++) {
                Side side = sides.get(i);
                TimeZone.setDefault(TimeZone.getTimeZone(side.layout().zone));
                Outcome outcome = execute(side.timed());
                if (round == 0) {
                    results[i] = (side.check() == side.timed() ? outcome : execute(side.check())).digest();
                } else {
                    nanos[i] = Math.min(nanos[i], outcome.nanos());
                }
            }
        }
        if (results[0] != results[1] || results[0] == 0) {
            throw new IllegalStateException(name + " gives " + results[0] + ", but its counterpart " + results[1]);
        }
        double shaped = 1e3 * files.bytes(pair.shaped().layout()) / nanos[0];
        double plain = 1e3 * files.bytes(pair.plain().layout()) / nanos[1];
        return String.format(Locale.ROOT, "%-20s%12.0f%12.0f%8.1f", name, shaped, plain, plain / shaped);
    }

    /** The digest is a sum over all totals, so it is the same however the rows were divided among them. */
    private record Outcome(long nanos, long digest) {}

    private Outcome execute(Ktr ktr) throws InterruptedException {
        FlowFile file = engine.load(ktr.saveIn(files.folder()));
        AtomicLong digest = new AtomicLong();
        RunOptions options = new RunOptions().log((_, _, _) -> {});
        for (String step : ktr.stepNames()) {
            if (step.startsWith("total")) {
                options.take(step, row -> {
                    for (int field = 0; field < row.schema().size(); field++) {
                        digest.addAndGet(digest(row.get(field)));
                    }
                });
            }
        }
        long start = System.nanoTime();
        RunResult result = engine.run(file, options);
        long nanos = System.nanoTime() - start;
        if (!result.succeeded()) {
            throw new IllegalStateException(String.join("\n", result.errors()));
        }
        return new Outcome(nanos, digest.get());
    }

    private static long digest(Object value) {
        return switch (value) {
            case null -> 0;
            case Long whole -> whole;
            case Number amount -> Math.round(amount.doubleValue() * 100);
            case Date date -> date.getTime();
            case Instant instant -> instant.toEpochMilli();
            default -> value.hashCode();
        };
    }
}
