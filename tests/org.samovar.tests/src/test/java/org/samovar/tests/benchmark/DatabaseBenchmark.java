package org.samovar.tests.benchmark;

import static org.samovar.tests.kit.Ktr.tag;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Engine;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.tests.database.Steps;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.kit.Trial;

/**
 * Times the steps that work by key against Insert / update, on each running server. A third of the rows are new, a
 * third changed and a third the same. The argument is the number of rows.
 */
public final class DatabaseBenchmark {
    private static final int ROUNDS = 2;
    private static final String YARDSTICK = "Insert / update";
    private static final List<String> KEY = List.of("id");
    private static final List<String> VALUES = Sales.FIELDS.names().subList(1, Sales.FIELDS.size());
    private static final String COMMIT = tag("commit", 1000);
    private static final String COLUMNS =
            "customer BIGINT, day DATE, region VARCHAR(20), item VARCHAR(60), quantity INT, price DECIMAL(10, 2), remark VARCHAR(60), email VARCHAR(60)";
    private static final String NATURAL_KEY = "<key><name>id</name><lookup>id</lookup></key>";
    private static final String TECHNICAL_KEY =
            "<return><name>tk</name><version>version</version><creation_method>tablemax</creation_method></return>";

    private final Path folder;

    private record Step(String type, String settings) {}

    /** The first step fills the table with the earlier rows, and the second is timed. */
    private record Subject(String title, String table, Step filling, Step timed) {}

    /** A step's best time, and the rows that it left in its table. */
    record Measure(double seconds, long tableRows) {}

    DatabaseBenchmark(Path folder, int rows) throws IOException {
        this.folder = folder;
        List<String> earlier = new ArrayList<>();
        List<String> all = new ArrayList<>();
        Sales sales = new Sales(1);
        for (int id = 1; id <= rows; id++) {
            Object[] row = sales.next();
            all.add(line(row));
            if (id % 3 == 1) {
                row[Sales.FIELDS.indexOf(id % 2 == 0 ? "region" : "remark")] = "old";
            }
            if (id % 3 > 0) {
                earlier.add(line(row));
            }
        }
        Files.write(folder.resolve("earlier.csv"), earlier);
        Files.write(folder.resolve("all.csv"), all);
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("samovar-benchmark");
        try {
            DatabaseBenchmark benchmark =
                    new DatabaseBenchmark(folder, arguments.length > 0 ? Integer.parseInt(arguments[0]) : 30_000);
            for (Server server : Server.running()) {
                Map<String, Measure> measures = benchmark.measure(server, ROUNDS);
                double yardstick = measures.get(YARDSTICK).seconds;
                measures.forEach((title, measure) -> System.out.printf(
                        Locale.ROOT,
                        "%-11s %-19s %6.2f s %5.1fx%n",
                        server,
                        title,
                        measure.seconds,
                        measure.seconds / yardstick));
            }
        } finally {
            for (String name : List.of("earlier.csv", "all.csv", "main.ktr", "")) {
                Files.deleteIfExists(folder.resolve(name));
            }
        }
    }

    Map<String, Measure> measure(Server server, int rounds) {
        Map<String, Measure> best = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Subject subject : subjects()) {
                try (Scratch database = server.fresh()
                        .execute(server == Server.H2 ? subject.table.replace("day", "\"DAY\"") : subject.table)) {
                    run(database, subject.filling, "earlier.csv");
                    if (server == Server.POSTGRESQL) {
                        database.execute("ANALYZE t");
                    }
                    Measure measure = new Measure(
                            run(database, subject.timed, "all.csv"),
                            Long.parseLong(
                                    database.rows("SELECT COUNT(*) FROM t").getFirst()));
                    best.merge(subject.title, measure, (a, b) -> a.seconds < b.seconds ? a : b);
                }
            }
        }
        return best;
    }

    private static List<Subject> subjects() {
        String plain = "CREATE TABLE t (id BIGINT PRIMARY KEY, " + COLUMNS + ")";
        String numbered =
                "CREATE TABLE t (tk BIGINT PRIMARY KEY, version INT, since DATETIME, until DATETIME, id BIGINT, "
                        + COLUMNS + "); CREATE INDEX ti ON t (id)";
        Step load = new Step("TableOutput", Steps.output("t", 1000));
        Step combination = warehouse("CombinationLookup", "", NATURAL_KEY + NATURAL_KEY.replace("id", "region"));
        return List.of(
                new Subject(YARDSTICK, plain, load, keyed("InsertUpdate", Sales.FIELDS.names(), "")),
                new Subject("Update", plain, load, keyed("Update", VALUES, tag("error_ignored", "Y"))),
                new Subject("Delete", plain, load, keyed("Delete", List.of(), "")),
                new Subject("Database lookup", plain, load, keyed("DBLookup", VALUES, "")),
                new Subject("Dimension update", numbered, dimension(true), dimension(true)),
                new Subject("Dimension lookup", numbered, dimension(true), dimension(false)),
                new Subject("Combination lookup", numbered, combination, combination));
    }

    private static Step keyed(String type, List<String> values, String more) {
        return new Step(type, Steps.keyed("t", KEY, values, "", COMMIT + more));
    }

    /** A new remark overwrites the old one, and any other change makes a new version. */
    private static Step dimension(boolean updates) {
        String fields = VALUES.stream()
                .map(name -> "<field>" + tag("name", name) + tag("lookup", name)
                        + (updates ? tag("update", name.equals("remark") ? "Update" : "Insert") : "") + "</field>")
                .collect(Collectors.joining());
        return warehouse(
                "DimensionLookup",
                tag("update", updates ? "Y" : "N"),
                NATURAL_KEY + "<date><from>since</from><to>until</to></date>" + fields);
    }

    private static Step warehouse(String type, String more, String fields) {
        return new Step(
                type,
                tag("connection", "db") + tag("table", "t") + COMMIT + more + "<fields>" + fields + TECHNICAL_KEY
                        + "</fields>");
    }

    /** Returns the seconds taken. */
    private double run(Scratch database, Step step, String file) {
        Path ktr = new Ktr()
                .connection(database.xml("db"))
                .step("in", "CsvInput", reading(file))
                .step("it", step.type, step.settings)
                .hops("in", "it")
                .saveIn(folder);
        try (Engine engine = new Engine(Trial.STEPS, Trial.class.getClassLoader())) {
            long start = System.nanoTime();
            RunResult result = engine.start(engine.load(ktr.toString()), new RunOptions().log((_, _, _) -> {}))
                    .await();
            if (result.outcome() != RunResult.Outcome.SUCCEEDED) {
                throw new IllegalStateException(database.server() + ", " + step.type + ": " + result.errors());
            }
            return (System.nanoTime() - start) / 1e9;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private String reading(String file) {
        String fields = Sales.FIELDS.fields().stream()
                .map(field -> "<field>" + tag("name", field.name()) + tag("type", field.type())
                        + tag("format", field.type() == ValueType.DATE ? "yyyy-MM-dd" : "") + tag("decimal", ".")
                        + tag("group", ",") + tag("length", -1) + tag("precision", -1) + "</field>")
                .collect(Collectors.joining());
        return tag("filename", folder.resolve(file)) + tag("separator", ";") + tag("header", "N")
                + tag("lazy_conversion", "N") + tag("encoding", "UTF-8") + "<fields>" + fields + "</fields>";
    }

    private static String line(Object[] row) {
        return Stream.of(row)
                .map(value -> value instanceof Date day ? LocalDate.ofInstant(day.toInstant(), ZoneOffset.UTC) : value)
                .map(value -> Objects.toString(value, ""))
                .collect(Collectors.joining(";"));
    }
}
