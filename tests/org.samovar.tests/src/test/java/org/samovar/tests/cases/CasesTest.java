package org.samovar.tests.cases;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.Tuning;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.kit.Tunings;

/** Runs the case files. The system property {@code cases} picks some, by prefixes of STEP/NAME with commas between. */
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    @TestFactory
    Stream<DynamicTest> cases(@TempDir Path scratch) throws IOException {
        List<String> prefixes = List.of(System.getProperty("cases", "").split(","));
        List<String> names;
        try (Stream<Path> files = Files.walk(CASES)) {
            names = files.map(file -> CASES.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.endsWith(".case") && prefixes.stream().anyMatch(name::startsWith))
                    .sorted()
                    .toList();
        }
        assertFalse(names.isEmpty(), "No case starts with " + prefixes);
        return names.stream()
                .map(name -> DynamicTest.dynamicTest(
                        name, () -> check(name, Files.readAllLines(CASES.resolve(name)), scratch)));
    }

    static void check(String name, List<String> lines, Path scratch) throws IOException {
        List<Directive> directives = Directive.parse(lines);
        List<Tuning> tunings = Tunings.all(Files.createTempDirectory(scratch, "spill"));
        Optional<Directive> database = directives.stream()
                .filter(directive -> directive.kind().equals("database"))
                .findFirst();
        if (database.isEmpty()) {
            check(name, directives, scratch, tunings, null);
            return;
        }
        for (Server server : Server.running()) {
            if (database.get().words().isEmpty() || database.get().words().contains(server.name())) {
                check(name + " on " + server, directives, scratch, List.of(tunings.get(0), tunings.get(4)), server);
            }
        }
    }

    private static void check(
            String name, List<Directive> directives, Path scratch, List<Tuning> tunings, Server server)
            throws IOException {
        for (Tuning tuning : tunings) {
            try (Scratch database = server == null ? null : server.fresh()) {
                new Case(directives, Files.createTempDirectory(scratch, "case"), tuning, database).check();
            } catch (AssertionError e) {
                AssertionError failure = new AssertionError(name + ": " + e.getMessage() + "\nunder " + tuning);
                // The line of the case says where; the runner's own frames would only bury it.
                failure.setStackTrace(new StackTraceElement[0]);
                if (e.getCause() instanceof ExecutionException abrupt) {
                    failure.initCause(abrupt.getCause());
                }
                throw failure;
            }
        }
    }
}
