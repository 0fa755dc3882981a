package org.samovar.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.samovar.engine.Engine;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.tests.kit.Jvm;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.kit.Trial;

/** The server goes away, or the client is killed, in the middle of the work. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DatabaseFaultsTest {
    private static final int COMMIT = 1000;
    private static final String TARGET = "<connection>db</connection><commit>" + COMMIT + "</commit>";
    private static final String MAPPINGS =
            "<table>t</table><mapping><stream_name>id</stream_name></mapping><mapping><stream_name>name</stream_name></mapping>";
    private static final Map<String, String> LOADS = Map.of(
            "TableOutput",
            "<table>t</table><use_batch>Y</use_batch>",
            "InsertUpdate",
            "<lookup><table>t</table><key><name>id</name><field>id</field><condition>=</condition></key>"
                    + "<value><name>id</name><rename>id</rename></value><value><name>name</name><rename>name</rename></value></lookup>",
            "MySQLBulkLoader",
            MAPPINGS,
            "PGBulkLoader",
            MAPPINGS);

    @TempDir
    Path folder;

    @BeforeAll
    static void requireServers() {
        assumeTrue(servers().findAny().isPresent(), "tests/servers starts them");
    }

    static Stream<Server> servers() {
        return Server.running().stream().filter(server -> server != Server.H2);
    }

    static Stream<Arguments> loads() {
        return servers()
                .flatMap(server -> Stream.of(
                                "TableOutput",
                                "InsertUpdate",
                                server == Server.MYSQL ? "MySQLBulkLoader" : "PGBulkLoader")
                        .map(type -> Arguments.of(server, type)));
    }

    @ParameterizedTest
    @MethodSource("loads")
    void aLoadLeavesWholeCommits(Server server, String type) throws Exception {
        Site site = new Site(folder);
        try (Scratch database = server.fresh().execute("CREATE TABLE t (id INTEGER PRIMARY KEY, name VARCHAR(30))")) {
            Function<String, Path> load = connection -> Site.reading(site.input())
                    .step("load", type, TARGET + LOADS.get(type))
                    .hops("read", "load")
                    .connection(connection)
                    .saveIn(folder);
            long bytes = run(database, Long.MAX_VALUE, load, RunResult.Outcome.SUCCEEDED);
            Random random = new Random(type.hashCode());
            for (int cut = 0; cut < 4; cut++) {
                database.execute("TRUNCATE TABLE t");
                run(database, bytes / 10 + random.nextLong(bytes * 8 / 10), load, RunResult.Outcome.FAILED);
                assertWholeCommits(database, type);
            }
            database.execute("TRUNCATE TABLE t");
            try (Wire wire = new Wire(Integer.parseInt(server.port()), Long.MAX_VALUE);
                    Jvm pan = site.start(site.command(load.apply(through(wire, database))))) {
                while (wire.passedBytes() < bytes / 3 && pan.process().isAlive()) {
                    Thread.sleep(1);
                }
                pan.process().destroyForcibly().waitFor();
            }
            assertWholeCommits(database, type);
            database.execute(type.equals("InsertUpdate") ? "SELECT 1" : "TRUNCATE TABLE t");
            run(database, Long.MAX_VALUE, load, RunResult.Outcome.SUCCEEDED);
            assertEquals(List.of(Integer.toString(Site.ROWS)), database.rows("SELECT COUNT(*) FROM t"));
        }
    }

    @ParameterizedTest
    @MethodSource("servers")
    void aQueryThatBreaksOffLeavesTheFilesAlone(Server server) throws Exception {
        Site site = new Site(folder, FileOutput.values());
        try (Scratch database = server.fresh().execute("CREATE TABLE t (id INTEGER PRIMARY KEY, name VARCHAR(30))")) {
            Trial.run(
                            Site.reading(site.input())
                                    .step("load", "TableOutput", TARGET + LOADS.get("TableOutput"))
                                    .hops("read", "load")
                                    .connection(database.xml("db")),
                            folder,
                            new RunOptions())
                    .succeeded();
            run(
                    database,
                    Files.size(site.input()) / 2,
                    connection -> site.writingAll(new Ktr()
                            .connection(connection.replace(">db<", ">source<"))
                            .step(
                                    "read",
                                    "TableInput",
                                    "<connection>source</connection><sql>SELECT id, name FROM t</sql>")),
                    RunResult.Outcome.FAILED);
        }
        site.assertUntouched();
        site.assertNextRunSucceeds();
    }

    /** Returns the bytes that passed. */
    private static long run(
            Scratch database, long mostBytes, Function<String, Path> transformation, RunResult.Outcome expected)
            throws Exception {
        try (Wire wire = new Wire(Integer.parseInt(database.server().port()), mostBytes);
                Engine engine = new Engine()) {
            RunResult result = engine.run(
                    engine.load(transformation.apply(through(wire, database))), new RunOptions().log((_, _, _) -> {}));
            assertEquals(expected, result.outcome(), result.errors()::toString);
            // Under -ea, the PostgreSQL driver asserts that its connection is open.
            assertFalse(
                    result.errors().stream()
                            .anyMatch(error -> error.matches("(?s).*(Unexpected failure|NESTED).*")
                                    && !error.contains("pgStatement")),
                    result.errors()::toString);
            return wire.passedBytes();
        }
    }

    private static String through(Wire wire, Scratch database) {
        return database.xml("db").replace(Ktr.tag("port", database.server().port()), Ktr.tag("port", wire.port()));
    }

    /** The rows are the first ones, without a gap. A bulk load is one commit. */
    private static void assertWholeCommits(Scratch database, String type) {
        String[] found = database.rows("SELECT COUNT(*), COALESCE(MAX(id), -1) + 1 FROM t")
                .get(0)
                .split(" \\| ");
        assertEquals(found[0], found[1]);
        assertEquals(0, Integer.parseInt(found[0]) % (type.endsWith("BulkLoader") ? Site.ROWS : COMMIT), found[0]);
    }
}
