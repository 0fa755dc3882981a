package org.samovar.cli.datatest;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.Collectors;
import org.samovar.cli.text.Quoting;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.model.Step;

/**
 * Runs data tests, one at a time.
 *
 * @param ownsJvm whether it may make a test's time zone and locale those of the JVM while the test runs
 */
public record TestRunner(Bench bench, boolean ownsJvm) {
    /** A run that gives so many rows more than expected is ended, since it may be endless. */
    private static final int MOST_EXTRA_ROWS = 1000;

    public TestResult run(Path file) throws InterruptedException {
        long start = System.nanoTime();
        TestResult.Status ifStopped = TestResult.Status.NOT_RUN;
        String report;
        try {
            DataTest test = DataTest.read(file);
            FlowFile whole = bench.engine().load(test.transformationOf(file)).require(FlowKind.TRANSFORMATION);
            Slice slice = prepare(
                    test, whole, test.expected().stream().map(Table::place).toList());
            ifStopped = TestResult.Status.FAILED;
            report = ownsJvm ? compareInRegion(test, slice) : compare(test, slice);
        } catch (IOException | RuntimeException e) {
            report = SamovarException.describe(e);
        }
        return new TestResult(
                file,
                report.isEmpty() ? TestResult.Status.PASSED : ifStopped,
                report,
                Duration.ofNanos(System.nanoTime() - start));
    }

    /** Gives the part that has to run, unless a step in it must not. */
    Slice prepare(DataTest test, FlowFile whole, List<Place> watched) {
        List<String> obstacles = new ArrayList<>();
        test.parameters().keySet().stream()
                .filter(name -> whole.parameters().stream()
                        .noneMatch(declared -> declared.name().equals(name)))
                .forEach(name -> obstacles.add("The transformation declares no parameter " + name + "."));
        Slice slice =
                bench.slice(whole, test.inputs().stream().map(Table::place).toList(), watched);
        if (slice.running().isEmpty()) {
            obstacles.add("No step lies between the inputs and the expected rows, so the test could not fail.");
        }
        Effects effects = bench.effects(test, slice.file());
        for (Step step : slice.running()) {
            String name = Quoting.quote(step.getName());
            effects.of(step)
                    .filter(effect -> effect.isCertain() || !test.allowed().contains(step.getName()))
                    .ifPresent(effect -> obstacles.add("The step '" + step.getName() + "' would have to run, but it "
                            + effect.reason() + ".\n"
                            + "Give its rows with input " + name + ", or check what reaches it with expect into " + name
                            + (effect.isCertain() ? "." : ", or let it run with allow " + name + ".")));
        }
        if (!obstacles.isEmpty()) {
            throw new SamovarException(String.join("\n", obstacles));
        }
        return slice;
    }

    private String compareInRegion(DataTest test, Slice slice) throws InterruptedException {
        TimeZone zone = TimeZone.getDefault();
        Locale locale = Locale.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone(test.zone()));
            Locale.setDefault(test.locale());
            return compare(test, slice);
        } finally {
            TimeZone.setDefault(zone);
            Locale.setDefault(locale);
        }
    }

    private String compare(DataTest test, Slice slice) throws InterruptedException {
        Map<Place, Table> expected = test.expected().stream().collect(Collectors.toMap(Table::place, table -> table));
        Map<Place, Catch> caught =
                bench.run(slice, test, place -> expected.get(place).rows().size() + MOST_EXTRA_ROWS, _ -> true);
        boolean ended = caught.values().stream().anyMatch(Catch::hasOverflowed);
        List<String> report = new ArrayList<>();
        caught.forEach((place, rows) -> {
            List<String> lines = ended && !rows.hasOverflowed()
                    ? List.of()
                    : new RowDifference(expected.get(place), rows.table(), new Cells(test.zone())).lines();
            if (!lines.isEmpty()) {
                report.add("expect " + place + ": " + lines.getFirst());
                report.addAll(lines.subList(1, lines.size()));
            }
        });
        if (ended) {
            report.add("The run was ended after " + MOST_EXTRA_ROWS + " rows too many.");
        }
        if (!report.isEmpty()
                && !(test.zone().getRules().equals(ZoneId.systemDefault().getRules())
                        && test.locale().equals(Locale.getDefault()))) {
            report.add("The test is for " + test.zone() + " and "
                    + test.locale().toLanguageTag() + ", as pan.sh -test runs it, but ran in " + ZoneId.systemDefault()
                    + " and " + Locale.getDefault().toLanguageTag() + ".");
        }
        return String.join("\n", report);
    }
}
