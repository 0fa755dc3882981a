package org.samovar.tests.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.QueryFields;
import org.samovar.engine.RunOptions;
import org.samovar.engine.lineage.Lineage;
import org.samovar.engine.lineage.Trail;

/** Traces every field of every step of every .ktr below the folders given as arguments, and fails on an error. */
public final class LineageCheck {
    private final Engine engine;
    private final Map<Trail.Doubt, Integer> doubts = new EnumMap<>(Trail.Doubt.class);
    private int files;
    private int unreadable;
    private int steps;
    private int fields;
    private int certain;
    private int failures;

    private LineageCheck(Engine engine) {
        this.engine = engine;
    }

    public static void main(String[] folders) throws IOException {
        boolean passed;
        try (Engine engine = new Engine()) {
            LineageCheck check = new LineageCheck(engine);
            for (String folder : folders) {
                try (Stream<Path> paths = Files.walk(Path.of(folder))) {
                    paths.filter(path -> path.toString().endsWith(".ktr") && Files.isRegularFile(path))
                            .sorted()
                            .forEach(check::file);
                }
            }
            System.out.printf(
                    "%d files, %d of them unreadable; %d steps; %d fields, %d of them certain, others in doubt by %s; %d failures%n",
                    check.files,
                    check.unreadable,
                    check.steps,
                    check.fields,
                    check.certain,
                    check.doubts,
                    check.failures);
            passed = check.failures == 0 && check.fields > 0;
        }
        System.exit(passed ? 0 : 1);
    }

    private void file(Path path) {
        files++;
        FlowFile file;
        try {
            file = engine.load(path);
        } catch (SamovarException e) {
            unreadable++;
            System.out.println(path + " is unreadable: " + e.getMessage());
            return;
        }
        try {
            Lineage lineage = engine.lineage(file, new RunOptions(), new QueryFields());
            for (String step : lineage.steps()) {
                steps++;
                lineage.fieldsAt(step).forEach(field -> field(lineage, step, field));
            }
        } catch (IOException | RuntimeException e) {
            failures++;
            System.out.println(path + ": " + e + " at " + e.getStackTrace()[0]);
        }
    }

    private void field(Lineage lineage, String step, String field) {
        fields++;
        List<Trail.Stop> stops = lineage.trace(step, field).orElseThrow().stops();
        if (stops.stream()
                .noneMatch(stop -> stop.path().equals(List.of(step))
                        && Stream.concat(Stream.of(stop.field()), stop.from().stream())
                                .anyMatch(field::equalsIgnoreCase))) {
            throw new IllegalStateException("The trail of '" + field + "' misses its own step '" + step + "'");
        }
        if (stops.stream()
                .noneMatch(stop -> stop.event() == Trail.Event.MADE || stop.event() == Trail.Event.COMPUTED)) {
            throw new IllegalStateException("The field '" + field + "' of '" + step + "' comes from nowhere");
        }
        stops.stream()
                .map(Trail.Stop::doubt)
                .filter(doubt -> doubt != Trail.Doubt.NONE)
                .findFirst()
                .ifPresentOrElse(doubt -> doubts.merge(doubt, 1, Integer::sum), () -> certain++);
    }
}
