package org.samovar.tests.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.engine.Engine;
import org.samovar.engine.Registry;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.log.LogLevel;

/** One run of a transformation, with its log and the rows of every step. A run that hangs or leaks fails the test. */
public final class Trial {
    /** The product's steps and those of the tests. */
    public static final Registry STEPS = Registry.onClassPath(Trial.class.getClassLoader());

    private static final long PATIENCE_SECONDS = 60;

    private final Map<String, Schema> schemas = new HashMap<>();
    private final Map<String, List<List<Object>>> rows = new HashMap<>();
    private final StringBuffer log = new StringBuffer();
    private final RunResult result;

    private Trial(Path file, RunOptions options) {
        Set<Thread> before = Leaks.threads();
        result = execute(file, options.log(this::logged).rows(this::emitted));
        Leaks.assertNoThreadsBut(before);
        Leaks.assertNothingOpenIn(file.getParent(), options.tuning().spillFolder());
    }

    /** Saves the transformation in the folder, which it knows as {@code ${DIR}}, and runs it. */
    public static Trial run(Ktr ktr, Path folder, RunOptions options) {
        return run(ktr.saveIn(folder), options.variables(Map.of("DIR", folder.toString())));
    }

    public static Trial run(Path file, RunOptions options) {
        return new Trial(file.toAbsolutePath(), options);
    }

    /** Asserts that the run succeeded. */
    public Trial succeeded() {
        assertEquals(RunResult.Outcome.SUCCEEDED, result.outcome(), this::log);
        return this;
    }

    public RunResult result() {
        return result;
    }

    /** Lines such as {@code sort.0 - message}. */
    public String log() {
        return log.toString();
    }

    /** Known only for a step that emitted a row. */
    public synchronized Schema schema(String step) {
        assertTrue(schemas.containsKey(step), () -> "The step '" + step + "' emitted no row");
        return schemas.get(step);
    }

    /** Values are of the classes that their types name. A lazy field's text that does not parse shows as null. */
    public synchronized List<List<Object>> rows(String step) {
        return rows.getOrDefault(step, List.of());
    }

    private void logged(LogLevel level, String subject, String message) {
        message.lines().forEach(line -> log.append(subject + " - " + line + "\n"));
    }

    private synchronized void emitted(String step, Schema schema, Batch batch) {
        schemas.putIfAbsent(step, schema);
        Column[] columns = new Column[schema.size()];
        Arrays.setAll(columns, index -> batch.column(index, (_, _, _) -> {}));
        Batch parsed = Batch.of(batch.size(), columns);
        for (int row = 0; row < batch.size(); row++) {
            rows.computeIfAbsent(step, _ -> new ArrayList<>()).add(Arrays.asList(parsed.row(row, schema)));
        }
    }

    private RunResult execute(Path file, RunOptions options) {
        FutureTask<RunResult> task = new FutureTask<>(() -> {
            try (Engine engine = new Engine(STEPS, Trial.class.getClassLoader())) {
                return engine.start(engine.load(file.toString()), options).await();
            }
        });
        Set<Thread> before = Leaks.threads();
        Thread thread = new Thread(task, "Trial");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw new AssertionError("The run hangs.\n" + log() + Leaks.stacksOfThreadsBut(before), e);
        } catch (ExecutionException | InterruptedException e) {
            throw new AssertionError("The run ended abruptly: " + e.getMessage() + "\n" + log(), e);
        } finally {
            task.cancel(true);
        }
    }
}
