package org.samovar.tests.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.samovar.core.value.Schema;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Result;
import org.samovar.engine.RunListener;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult.Outcome;
import org.samovar.engine.Tuning;
import org.samovar.engine.log.LogLevel;
import org.samovar.tests.cases.Directive.Options;
import org.samovar.tests.kit.FakeClock;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Region;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Trial;

/** One run of a case file, whose format tests/README.md describes. */
public final class Case {
    private static final Map<String, Outcome> OUTCOMES = Map.of(
            "expect failed", Outcome.FAILED, "expect refused", Outcome.REFUSED, "expect stopped", Outcome.STOPPED);

    private final List<Directive> directives;
    private final Sandbox sandbox;
    private final Scratch database;
    private final Ktr ktr = new Ktr();
    private final Kjb kjb = new Kjb();
    private final List<String> results = new CopyOnWriteArrayList<>();
    private final RunOptions options = new RunOptions();

    private interface Action {
        void apply(Directive directive) throws IOException;
    }

    /** The database is null for a case without one. */
    Case(List<Directive> directives, Path folder, Tuning tuning, Scratch database) throws IOException {
        this.database = database;
        this.directives = directives;
        sandbox = new Sandbox(folder);
        options.tuning(tuning)
                .variables(Map.of("java.io.tmpdir", tuning.spillFolder().toString()));
    }

    /** Writes a case's files into the folder without running it, and returns its transformation or job. */
    public static Path save(List<String> lines, Path folder, Scratch database) throws IOException {
        return new Case(Directive.parse(lines), folder, Tuning.forThisMachine(), database).save();
    }

    void check() throws IOException {
        Region fixed = Region.fixed();
        Region before = new Region(
                        wordOf("locale").map(Locale::forLanguageTag).orElse(fixed.locale()),
                        wordOf("zone")
                                .map(ZoneId::of)
                                .map(TimeZone::getTimeZone)
                                .orElse(fixed.zone()))
                .enter();
        try {
            verify(run());
        } finally {
            before.enter();
        }
    }

    private void build() throws IOException {
        forEach(
                directives.stream()
                        .filter(directive -> !isExpectation(directive))
                        .toList(),
                this::prepare);
        if (wordOf("hops").isEmpty()) {
            // The target of an error hop gets nothing but the rejected rows.
            List<String> errorTargets =
                    all("error hop").stream().map(hop -> hop.word(2)).toList();
            ktr.hops(ktr.stepNames().stream()
                    .filter(name -> !errorTargets.contains(name))
                    .toArray(String[]::new));
        }
    }

    /** The body is a case of its own, without expectations. */
    private void addChild(Directive directive) throws IOException {
        List<String> lines = new ArrayList<>(List.of(directive.word(0), ""));
        lines.addAll(directive.body());
        Case child = new Case(Directive.parse(lines), sandbox.root(), options.tuning(), database);
        child.build();
        Files.writeString(
                sandbox.root().resolve(directive.word(0)),
                child.all("entry").isEmpty() ? child.ktr.xml() : child.kjb.xml());
    }

    private Path save() throws IOException {
        build();
        Path transformation = ktr.saveIn(sandbox.root());
        return all("entry").isEmpty() ? transformation : kjb.saveIn(sandbox.root());
    }

    private Trial run() throws IOException {
        Path file = save();
        sandbox.seal();
        options.listener(new RunListener() {
            @Override
            public void entryEnded(FlowFile job, String entry, int copy, Result result) {
                results.add(entry + " " + result.success());
            }
        });
        return Trial.run(file, options.variables(Map.of("DIR", sandbox.root().toString())));
    }

    private void verify(Trial trial) throws IOException {
        List<Directive> expectations =
                directives.stream().filter(Case::isExpectation).toList();
        assertFalse(expectations.isEmpty(), "The case expects nothing");
        Outcome outcome = expectations.stream()
                .map(directive -> OUTCOMES.get(directive.kind()))
                .filter(named -> named != null)
                .findFirst()
                .orElse(Outcome.SUCCEEDED);
        assertEquals(outcome, trial.result().outcome(), () -> "The outcome. The log is:\n" + trial.log());
        forEach(expectations, directive -> expect(directive, trial));
        sandbox.assertNoOtherChange();
        try (Stream<Path> left = Files.list(options.tuning().spillFolder())) {
            assertEquals(List.of(), left.toList(), "The temporary files");
        }
    }

    private void prepare(Directive directive) throws IOException {
        String body = String.join("\n", directive.body());
        switch (directive.kind()) {
            case "rows" -> {
                Table table = new Table(sandbox.expand(directive.body()));
                ktr.rows(directive.word(0), table.schema(), table.input());
                spread(directive.options(1, "copies", "copy"));
            }
            case "step" -> {
                ktr.step(directive.word(0), directive.word(1), body);
                spread(directive.options(2, "copies", "copy"));
            }
            case "hops" -> ktr.hops(chain(directive));
            case "entry" -> kjb.entry(directive.word(0), directive.word(1), body);
            case "links" -> kjb.hops(directive.words().toArray(String[]::new));
            case "clock" -> options.clock(new FakeClock(directive.word(0)));
            case "disabled hop" -> ktr.disabledHop(chain(directive)[0], directive.word(2));
            case "error hop" -> ktr.errorHop(chain(directive)[0], directive.word(2), body);
            case "parameter" -> {
                Options given = directive.options(1, "default", "value");
                ktr.parameter(directive.word(0), given.value("default").orElse(""));
                given.value("value").ifPresent(value -> options.parameter(directive.word(0), value));
            }
            case "variable" -> {
                directive.options(2);
                options.variables(Map.of(directive.word(0), directive.word(1)));
            }
            case "level" -> options.level(LogLevel.named(directive.word(0)).orElseThrow());
            case "database" -> {
                database.execute(body.isBlank() ? "SELECT 1" : body);
                ktr.connection(database.xml("db"));
                kjb.connection(database.xml("db"));
            }
            case "info" -> ktr.info(body);
            case "job" -> kjb.connection(body);
            case "locale", "zone" -> directive.options(1);
            case "file" -> sandbox.addFile(directive);
            case "child" -> addChild(directive);
            case "folder" -> sandbox.addFolder(directive.word(0));
            default -> throw new IllegalArgumentException("There is no such directive");
        }
    }

    private void expect(Directive directive, Trial trial) throws IOException {
        switch (directive.kind()) {
            case "expect rows" -> expectRows(directive, trial);
            case "expect results" ->
                assertEquals(
                        directive.body().stream().map(String::strip).toList(),
                        results.subList(1, results.size()),
                        trial::log);
            case "expect query" ->
                assertEquals(
                        directive.body().stream()
                                .map(line -> line.strip().replaceAll(" +\\|", " |"))
                                .toList(),
                        database.rows(directive.word(0)));
            case "expect gone" -> sandbox.assertGone(directive.word(0));
            case "expect file" -> sandbox.assertFile(directive);
            case "expect exists" -> sandbox.assertExists(Path.of(directive.word(0)));
            case "expect untouched" -> sandbox.assertUntouched(directive.word(0));
            case "expect log" -> expectTexts(directive, trial.log(), true);
            case "expect no log" -> expectTexts(directive, trial.log(), false);
            default -> {
                assertTrue(OUTCOMES.containsKey(directive.kind()), "There is no such directive");
                expectTexts(directive, String.join("\n", trial.result().errors()), true);
            }
        }
    }

    private void expectRows(Directive directive, Trial trial) {
        String step = directive.word(0);
        assertTrue(ktr.stepNames().contains(step), "There is no step " + step);
        Table table = new Table(sandbox.expand(directive.body()));
        if (!trial.rows(step).isEmpty()) {
            // H2 gives its names in capitals.
            table.assertFields(
                    database == null
                            ? trial.schema(step)
                            : new Schema(trial.schema(step).fields().stream()
                                    .map(field -> field.withName(field.name().toLowerCase(Locale.ROOT)))
                                    .toList()));
        }
        table.assertRows(trial.rows(step), directive.options(1, "any-order").has("any-order"));
    }

    private void expectTexts(Directive directive, String actual, boolean present) {
        directive.options(0);
        for (String line : sandbox.expand(directive.body())) {
            if (!line.isBlank() && actual.contains(line.strip()) != present) {
                throw new AssertionError("'" + line.strip() + (present ? "' is not in:\n" : "' is in:\n") + actual);
            }
        }
    }

    private void spread(Options given) {
        ktr.copies(Integer.parseInt(given.value("copies").orElse("1")));
        if (given.has("copy")) {
            ktr.copyingRows();
        }
    }

    private static String[] chain(Directive hops) {
        for (int i = 1; i < hops.words().size(); i += 2) {
            assertEquals(">", hops.word(i), "Steps are joined by >, and a name with spaces is quoted");
        }
        return hops.words().stream().filter(word -> !word.equals(">")).toArray(String[]::new);
    }

    private List<Directive> all(String kind) {
        return directives.stream()
                .filter(directive -> directive.kind().equals(kind))
                .toList();
    }

    private Optional<String> wordOf(String kind) {
        return all(kind).stream().map(directive -> directive.word(0)).findFirst();
    }

    private static boolean isExpectation(Directive directive) {
        return directive.kind().startsWith("expect");
    }

    private static void forEach(List<Directive> directives, Action action) {
        for (Directive directive : directives) {
            try {
                action.apply(directive);
            } catch (IOException | RuntimeException | AssertionError e) {
                String problem = e instanceof AssertionError ? e.getMessage() : e.toString();
                throw new AssertionError("Line " + directive.line() + ", " + directive.kind() + ": " + problem, e);
            }
        }
    }
}
