package org.samovar.tests.benchmark;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Registry;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.tests.cases.Case;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.net.AllServers;

/** Runs workloads, each time with new files and a new database, and times them without that preparation. */
final class StepTimer implements Closeable {
    private final Path root = Files.createTempDirectory("samovar-steps");
    private final Engine engine;
    private AllServers servers;

    StepTimer() throws IOException {
        ClassLoader loader = StepTimer.class.getClassLoader();
        List<Registry.Index> indexes = new ArrayList<>(Registry.indexesOf(loader));
        indexes.add(new Registry.Index(loader.getResource("benchmark/META-INF/samovar/steps.properties"), loader));
        engine = new Engine(new Registry(indexes, loader), loader);
    }

    /** Fails unless the run succeeds and moves a row. */
    Duration time(StepWorkload workload, int rows) throws Exception {
        Path folder = Files.createTempDirectory(root, "run");
        RunOptions options = new RunOptions().log((_, _, _) -> {}).variables(Map.of("DIR", folder.toString()));
        if (workload.needsServers()) {
            servers = servers == null ? new AllServers(root) : servers;
            options.variables(servers.variables());
        }
        try (Scratch database = workload.database().map(Server::fresh).orElse(null)) {
            SalesInput.generate(rows);
            FlowFile file = engine.load(Case.save(workload.asCase(rows), folder, database));
            if (Files.exists(folder.resolve("before.ktr"))) {
                run(engine.load(folder.resolve("before.ktr")), options);
            }
            if (file.kind() == FlowKind.TRANSFORMATION) {
                options.rows((_, _, batch) -> readAll(batch));
            }
            long start = System.nanoTime();
            run(file, options);
            return Duration.ofNanos(System.nanoTime() - start);
        } finally {
            delete(folder);
        }
    }

    @Override
    public void close() throws IOException {
        engine.close();
        if (servers != null) {
            servers.close();
        }
        delete(root);
    }

    private void run(FlowFile file, RunOptions options) throws InterruptedException {
        RunResult result = engine.run(file, options);
        if (!result.succeeded() || result.steps().stream().allMatch(step -> step.written() == 0)) {
            throw new IllegalStateException(
                    result.outcome() + " with the errors " + result.errors() + " and the counters " + result.steps());
        }
    }

    /** A step may leave the gathering and parsing of a column to whoever reads it. */
    private static void readAll(Batch batch) {
        for (int i = 0; i < batch.width(); i++) {
            batch.column(i);
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
