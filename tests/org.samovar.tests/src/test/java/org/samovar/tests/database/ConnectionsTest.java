package org.samovar.tests.database;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.tests.kit.Ktr.tag;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.naming.Context;
import javax.naming.spi.InitialContextFactory;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Passwords;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.QueryFields;
import org.samovar.engine.Run;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.log.LogLevel;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.kit.Trial;

/** How connections are found and opened, and what happens when they fail. */
class ConnectionsTest {
    @TempDir
    Path folder;

    @Test
    void namesTheJarOfAMissingDriver() {
        Trial trial =
                read("<connection><name>db</name><type>ORACLE</type><server>127.0.0.1</server></connection>", Map.of());
        assertEquals(RunResult.Outcome.REFUSED, trial.result().outcome());
        assertTrue(trial.log().contains("ojdbc11.jar") && trial.log().contains("dropins"), trial::log);
    }

    @Test
    void keepsAPasswordInAUrlOutOfTheLog() {
        Trial trial = read(
                generic("org.postgresql.Driver", "jdbc:postgresql://127.0.0.1:port/x?password=hush-hush"), Map.of());
        assertEquals(RunResult.Outcome.REFUSED, trial.result().outcome());
        assertFalse(trial.log().contains("hush-hush"), trial::log);
    }

    @Test
    void findsJndiNamesInTheFileButAsksNoOtherHost() throws IOException {
        Files.writeString(folder.resolve("jdbc.properties"), "sales/driver=org.h2.Driver\nsales/url=jdbc:h2:mem:\n");
        String jndi =
                "<connection><name>db</name><type>H2</type><access>JNDI</access><database>${SOURCE}</database></connection>";
        assertEquals(
                List.of(List.of(42L)),
                read(jndi, Map.of("KETTLE_JNDI_ROOT", folder.toString(), "SOURCE", "sales"))
                        .succeeded()
                        .rows("in"));
        assertTrue(read(jndi, Map.of("KETTLE_JNDI_ROOT", folder.toString(), "SOURCE", "other"))
                .log()
                .contains("has a data source 'other'"));
    }

    @Test
    void asksTheContainerForOtherJndiNames() {
        System.setProperty(Context.INITIAL_CONTEXT_FACTORY, Container.class.getName());
        try {
            String jndi =
                    "<connection><name>db</name><type>H2</type><access>JNDI</access><database>sales</database></connection>";
            assertEquals(List.of(List.of(42L)), read(jndi, Map.of()).succeeded().rows("in"));
        } finally {
            System.clearProperty(Context.INITIAL_CONTEXT_FACTORY);
        }
    }

    /** A container that has bound one data source. */
    public static final class Container implements InitialContextFactory {
        @Override
        public Context getInitialContext(Hashtable<?, ?> environment) {
            JdbcDataSource source = new JdbcDataSource();
            source.setURL("jdbc:h2:mem:");
            return (Context) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {Context.class},
                    (_, _, arguments) ->
                            arguments != null && arguments[0].equals("java:comp/env/jdbc/sales") ? source : null);
        }
    }

    @Test
    void readsObfuscatedPasswords() {
        assertEquals("etl-password", Passwords.reveal("Encrypted 2be98afc80fd39ec9bb18bd63c99dbdde"));
        assertEquals("\u00e9\u6771 x", Passwords.reveal(Passwords.obfuscate("\u00e9\u6771 x")));
    }

    @Test
    void refusesTextInANumberColumnOfSqlite() throws SQLException {
        String url = "jdbc:sqlite:" + folder.resolve("a.db");
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("CREATE TABLE t (n INTEGER); INSERT INTO t VALUES (1), ('12 apples')");
        }
        Trial trial = Trial.run(
                new Ktr()
                        .connection(generic("org.sqlite.JDBC", url))
                        .step("in", "TableInput", Steps.input("SELECT n FROM t")),
                folder,
                new RunOptions());
        assertTrue(trial.result().errors().toString().contains("'12 apples' is no Integer"), trial::log);
    }

    /** An error hop must not take the rows that a dead connection refuses. */
    @TestFactory
    Stream<DynamicTest> aLostConnectionFailsTheRun() {
        return servers()
                .map(server -> DynamicTest.dynamicTest(server.name(), () -> {
                    try (Scratch database = server.fresh().execute("CREATE TABLE t (id INT)")) {
                        Schema ids = Schema.of(Field.of("id", ValueType.INTEGER));
                        Iterable<List<Long>> rows = () -> LongStream.range(0, 100_000)
                                .peek(id -> {
                                    if (id == 50_000) {
                                        killOthers(database);
                                    }
                                })
                                .mapToObj(List::of)
                                .iterator();
                        Ktr ktr = new Ktr()
                                .connection(database.xml("db"))
                                .step("in", "Dummy", "")
                                .step("out", "TableOutput", Steps.output("t", 100))
                                .step("bad", "Dummy", "")
                                .hops("in", "out")
                                .errorHop("out", "bad", "");
                        Trial trial = Trial.run(ktr, folder, new RunOptions().feed("in", ids, rows));
                        assertTrue(
                                trial.result().errors().toString().matches("(?s).*(lost|commit failed).*"), trial::log);
                        assertEquals(List.of(), trial.rows("bad"));
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> cancellingEndsAQueryThatWaits() {
        return servers()
                .flatMap(server -> Stream.of(true, false)
                        .map(asJob -> DynamicTest.dynamicTest(server + " " + asJob, () -> {
                            try (Scratch database = server.fresh();
                                    Engine engine = new Engine()) {
                                String sleep = server == Server.MYSQL ? "SELECT SLEEP(600)" : "SELECT pg_sleep(600)";
                                Path file = asJob
                                        ? new Kjb()
                                                .connection(database.xml("db"))
                                                .entry("wait", "SQL", Steps.input(sleep))
                                                .saveIn(folder)
                                        : new Ktr()
                                                .connection(database.xml("db"))
                                                .step("in", "TableInput", Steps.input(sleep))
                                                .saveIn(folder);
                                Run run = engine.start(engine.load(file), new RunOptions().level(LogLevel.NOTHING));
                                String running = server == Server.MYSQL
                                        ? "SELECT info FROM information_schema.processlist"
                                        : "SELECT query FROM pg_stat_activity WHERE state = 'active'";
                                assertTimeoutPreemptively(Duration.ofSeconds(60), () -> {
                                    while (!database.rows(running).contains(sleep)) {
                                        Thread.sleep(20);
                                    }
                                    run.cancel();
                                    assertEquals(
                                            RunResult.Outcome.CANCELLED,
                                            run.await().outcome());
                                });
                            }
                        })));
    }

    @Test
    void aPreviewChangesNoTable() {
        try (Scratch database = Server.H2.fresh().execute("CREATE TABLE t (id INT); INSERT INTO t VALUES (1)")) {
            Ktr ktr = new Ktr()
                    .connection(database.xml("db"))
                    .step("in", "TableInput", Steps.input("SELECT 2 AS id"))
                    .step("out", "TableOutput", Steps.output("t", 1) + "<truncate>Y</truncate>")
                    .hops("in", "out");
            assertEquals(
                    List.of(List.of(2L)),
                    Trial.run(ktr, folder, new RunOptions().discardOutputFiles())
                            .succeeded()
                            .rows("out"));
            assertEquals(List.of("1"), database.rows("SELECT id FROM t"));
        }
    }

    @Test
    void aScriptCommitsNothingInAPreview() {
        try (Scratch database = Server.H2.fresh().execute("CREATE TABLE t (id INT)")) {
            Ktr ktr = new Ktr()
                    .connection(database.xml("db"))
                    .step("in", "TableInput", Steps.input("SELECT 2 AS id"))
                    .step("script", "ScriptValueMod", """
                            <script>var db = new org.pentaho.di.core.database.Database(_step_.getTransMeta().findDatabase("db"));
                            db.connect(); db.execStatement("INSERT INTO t VALUES (1)"); db.commit(); db.disconnect();</script>""")
                    .hops("in", "script");
            Trial.run(ktr, folder, new RunOptions().discardOutputFiles()).succeeded();
            assertEquals(List.of(), database.rows("SELECT id FROM t"));
            Trial.run(ktr, folder, new RunOptions()).succeeded();
            assertEquals(List.of("1"), database.rows("SELECT id FROM t"));
        }
    }

    @Test
    void anInspectionConnectsOnlyWhenAsked() throws IOException {
        try (Scratch database = Server.H2.fresh().execute("CREATE TABLE t (id INT)");
                Engine engine = new Engine()) {
            FlowFile file = engine.load(new Ktr()
                    .connection(database.xml("db"))
                    .step("in", "TableInput", Steps.input("SELECT * FROM t"))
                    .step("next", "Dummy", "")
                    .hops("in", "next")
                    .saveIn(folder));
            QueryFields answers = new QueryFields();
            assertFalse(engine.inspect(file, new RunOptions(), answers, Set.of())
                    .fieldsOf("next")
                    .certain());
            engine.inspect(file, new RunOptions(), answers, Set.of("in"));
            assertEquals(
                    List.of("ID"),
                    engine.inspect(file, new RunOptions(), answers, Set.of())
                            .fieldsOf("next")
                            .input()
                            .names());
        }
    }

    private static Stream<Server> servers() {
        return Server.running().stream().filter(server -> server != Server.H2);
    }

    private static void killOthers(Scratch database) {
        if (database.server() == Server.MYSQL) {
            database.rows(
                            "SELECT id FROM information_schema.processlist WHERE db = 'scratch' AND id <> CONNECTION_ID()")
                    .forEach(id -> database.execute("KILL " + id));
        } else {
            database.rows(
                    "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()");
        }
    }

    private static String generic(String driver, String url) {
        return "<connection><name>db</name><type>GENERIC</type><attributes><attribute><code>CUSTOM_DRIVER_CLASS</code>"
                + tag("attribute", driver) + "</attribute><attribute><code>CUSTOM_URL</code>" + tag("attribute", url)
                + "</attribute></attributes></connection>";
    }

    private Trial read(String connection, Map<String, String> variables) {
        return Trial.run(
                new Ktr().connection(connection).step("in", "TableInput", Steps.input("SELECT 42")),
                folder,
                new RunOptions().variables(variables).level(LogLevel.DEBUG));
    }
}
