package org.samovar.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.samovar.cli.datatest.Bench;
import org.samovar.cli.datatest.DataTest;
import org.samovar.cli.datatest.TestFiles;
import org.samovar.cli.datatest.TestResult;
import org.samovar.cli.datatest.TestRunner;
import org.samovar.core.SamovarException;
import org.samovar.engine.Engine;
import org.samovar.engine.Registry;
import org.samovar.engine.RunOptions;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;

/** Runs the data tests at the places that the command line names. */
record TestCommand(CommandLine line, Screen screen, Log log, Cancellation cancellation, Map<String, String> variables) {
    /** Returns the exit code. */
    int run(Engine engine, Registry registry) throws IOException, InterruptedException {
        Set<Path> files = find();
        TestRunner runner = new TestRunner(
                new Bench(engine, registry, file -> {
                    RunOptions options = new RunOptions()
                            .variables(variables)
                            .log(log.sink())
                            .level(line.has(Option.LEVEL) ? log.threshold() : LogLevel.NOTHING);
                    new Parameters(file.parameters(), line.assignments()).passTo(options);
                    return options;
                }),
                true);
        WrittenFile report = WrittenFile.of(line, Option.JUNIT);
        List<TestResult> results = new ArrayList<>();
        try (OutputStream junit = line.has(Option.JUNIT) ? report.open(false) : OutputStream.nullOutputStream()) {
            cancellation.watch(Thread.currentThread());
            for (Path file : files) {
                results.add(runner.run(file));
                print(results.getLast());
            }
            JUnitReport.write(results, junit);
        } catch (IOException e) {
            throw report.failure(e);
        }
        long passed = count(results, TestResult.Status.PASSED);
        screen.print(passed + " of " + results.size() + " tests passed, " + count(results, TestResult.Status.FAILED)
                + " failed, " + count(results, TestResult.Status.NOT_RUN) + " not run" + System.lineSeparator());
        return (passed == results.size() ? ExitCode.SUCCESS : ExitCode.FAILED).code();
    }

    static long count(List<TestResult> results, TestResult.Status status) {
        return results.stream().filter(result -> result.status() == status).count();
    }

    private Set<Path> find() throws IOException {
        List<String> places = new ArrayList<>(line.positional());
        if (line.has(Option.FILE)) {
            places.addFirst(line.value(Option.FILE));
        }
        Set<Path> files = new LinkedHashSet<>();
        for (String place : places) {
            List<Path> found = TestFiles.at(Path.of(place));
            if (found.isEmpty()) {
                throw new SamovarException("There is no " + DataTest.EXTENSION + " file for " + place + ".");
            }
            found.forEach(file -> files.add(file.normalize()));
        }
        return files;
    }

    private void print(TestResult result) {
        String text = String.format("%-7s %s\n", result.status().name().replace('_', ' '), result.file())
                + result.report().indent(4);
        screen.print(text.replace("\n", System.lineSeparator()));
    }
}
