package org.samovar.tests.lineage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.Engine;
import org.samovar.engine.lineage.Rename;
import org.samovar.tests.cases.Case;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.kit.Trial;

/** Renames every field of the samples and the step cases, and compares rows, files and tables before and after. */
class RenameResultsTest {
    private static final Path CASES = Path.of("src/test/resources/cases");
    private static final Path SAMPLES = Path.of("../../samples");
    /** Cases of jobs and failures, those that need more than their files, and those whose results differ by the run. */
    private static final Pattern UNFIT = Pattern.compile(
            "(?m)^(entry|variable|parameter|clock|locale|zone|expect (failed|refused|stopped))\\b|^database (?!.*H2)\\w"
                    + "|^step .* (Rest|HTTP|HTTPPOST|SSH|SFTPPut|Mail|MailValidator|RandomValue|SystemInfo|StepsMetrics)\\b");

    private static final String MARK = "$r";
    private static final Pattern QUERY = Pattern.compile("(?m)^expect query \"(.*)\"$");

    @AutoClose
    private final Engine engine = new Engine(Trial.STEPS, Trial.class.getClassLoader());

    /** Puts a transformation and its files into an empty folder. */
    private interface Setup {
        Path in(Path folder, Scratch database) throws IOException;
    }

    @TestFactory
    Stream<DynamicTest> samples(@TempDir Path scratch) throws IOException {
        return files(SAMPLES, ".ktr").stream()
                .map(sample -> DynamicTest.dynamicTest(sample.toString(), () -> {
                    Setup setup = (folder, _) -> {
                        PathUtils.copyDirectory(SAMPLES, folder);
                        Path copy = folder.resolve(sample.getFileName());
                        return Files.writeString(copy, Files.readString(copy).replace("${java.io.tmpdir}", "${DIR}"));
                    };
                    assertNotEquals(0, compare(sample, setup, scratch.resolve("sample"), ""));
                }));
    }

    @TestFactory
    Stream<DynamicTest> cases(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : files(CASES, ".case")) {
            String text = Files.readString(file);
            // That file has its header where only the names of the fields lead to it, of which a rename gives notice.
            if (!UNFIT.matcher(text).find() && !file.endsWith("CsvInput/title-lines.case")) {
                Setup setup = (folder, database) -> Case.save(text.lines().toList(), folder, database);
                tests.add(DynamicTest.dynamicTest(
                        file.toString(), () -> compare(file, setup, scratch.resolve("case"), text)));
            }
        }
        return tests.stream();
    }

    /** Gives the number of renames that were made. */
    private int compare(Path source, Setup setup, Path folder, String caseText) throws IOException {
        List<Rename> renames = new ArrayList<>();
        Map<String, Object> before = results(setup, folder, caseText, _ -> {});
        assertEquals(List.of(), before.get("errors"), source::toString);
        Map<String, Object> after = results(setup, folder, caseText, piece -> renameAll(source, piece, renames));
        before.keySet().removeIf(key -> before.get(key).equals(after.get(key)));
        if (!before.isEmpty()) {
            // What holds the time differs between any two runs.
            Map<String, Object> again = results(setup, folder, caseText, _ -> {});
            before.keySet().removeIf(key -> !before.get(key).equals(again.get(key)));
        }
        after.keySet().retainAll(before.keySet());
        assertEquals(before, after, source::toString);
        return renames.size();
    }

    private static void renameAll(Path source, Workpiece piece, List<Rename> renames) throws IOException {
        for (String step : piece.lineage().steps()) {
            for (String field : piece.lineage().fieldsAt(step)) {
                if (field.contains(MARK)) {
                    continue;
                }
                // A suffix keeps the order of the names, on which some steps depend.
                Rename rename = piece.plan(step, field, field + MARK + renames.size(), true);
                // A setting that names a field without declaring so gives another obstacle.
                rename.refusal()
                        .ifPresent(refusal -> assertTrue(
                                Set.of(Rename.Obstacle.NOWHERE, Rename.Obstacle.NO_SUCH_FIELD)
                                        .contains(refusal.obstacle()),
                                () -> source + ", " + field + ": " + refusal));
                if (rename.refusal().isEmpty()
                        && rename.notices().stream().noneMatch(RenameResultsTest::mayChangeResults)) {
                    rename.applyTo(piece.model());
                    renames.add(rename);
                }
            }
        }
    }

    private static boolean mayChangeResults(Rename.Notice notice) {
        return Set.of(Rename.Concern.ERROR_TEXTS, Rename.Concern.SCRIPT, Rename.Concern.UNBOUND)
                .contains(notice.concern());
    }

    /** What is done to a transformation before it runs. */
    private interface Work {
        void on(Workpiece piece) throws IOException;
    }

    private Map<String, Object> results(Setup setup, Path folder, String caseText, Work work) throws IOException {
        Map<String, Object> results = new TreeMap<>();
        try (Scratch database = caseText.contains("\ndatabase") ? Server.H2.fresh() : null) {
            Workpiece piece = new Workpiece(engine, setup.in(Files.createDirectories(folder), database));
            List<String> steps = piece.lineage().steps();
            work.on(piece);
            Trial trial = piece.saveAndRun();
            results.put("errors", trial.result().errors());
            steps.forEach(step -> results.put(
                    "rows of " + step,
                    trial.rows(step).stream()
                            .map(row -> Arrays.deepToString(row.toArray()))
                            .sorted()
                            .toList()));
            QUERY.matcher(caseText)
                    .results()
                    .forEach(query -> results.put(
                            query.group(1), database.rows(query.group(1).replace("\\\"", "\""))));
            for (Path file : files(folder, "")) {
                if (!file.toString().matches(".*\\.(ktr|db|zip|xlsx?)")) {
                    results.put(
                            folder.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
        return results;
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> path.toString().endsWith(ending) && Files.isRegularFile(path))
                    .sorted()
                    .toList();
        }
    }
}
