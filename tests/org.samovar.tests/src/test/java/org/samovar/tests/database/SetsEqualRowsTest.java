package org.samovar.tests.database;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.samovar.tests.kit.Ktr.tag;

import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.RunOptions;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.kit.Trial;

/** Whatever a step does with a set of rows is what it does with them one by one, on random rows with awkward keys. */
class SetsEqualRowsTest {
    private static final int SEEDS = 3;
    private static final int ROWS = 150;
    private static final String[] NAMES = {
        "a", "A", "b", "B", "\u00e9", "E", "e", "c ", "c", "o'k\\", "x\ty", "\u6771", null
    };
    private static final String[] OPERATIONS = {"new", "changed", "deleted", "identical"};
    private static final Schema FIELDS = Schema.of(
            Field.of("name", ValueType.STRING),
            Field.of("part", ValueType.INTEGER),
            Field.of("qty", ValueType.INTEGER),
            Field.of("note", ValueType.STRING),
            Field.of("op", ValueType.STRING),
            Field.of("seen", ValueType.DATE));
    private static final String TABLE =
            "CREATE TABLE t (name CASELESS, part INT, qty INT, note VARCHAR(6)); CREATE INDEX ti ON t (name, part)";
    private static final String CONTENT = "SELECT name, part, qty, note FROM t";
    private static final List<String> ALL = List.of("name", "part", "qty", "note");
    private static final String SYNC =
            "<operation_order_field>op</operation_order_field><order_insert>new</order_insert>"
                    + "<order_update>changed</order_update><order_delete>deleted</order_delete><commit>40</commit>";
    private static final String NATURAL_KEY =
            "<key><name>name</name><lookup>name</lookup></key><key><name>part</name><lookup>part</lookup></key>";

    @TempDir
    Path folder;

    /** A step, the table that it works on, and whether it has an error hop. */
    private record Subject(String title, String type, String settings, String table, String content, boolean errorHop) {
        Subject(String title, String type, String settings, boolean errorHop) {
            this(title, type, settings, TABLE, CONTENT, errorHop);
        }
    }

    private static Stream<Subject> subjects() {
        List<String> nullSafe = List.of("name = ~NULL", "part = ~NULL");
        List<String> plain = List.of("name", "part");
        String unique = TABLE.replace("CREATE INDEX", "CREATE UNIQUE INDEX");
        String mapped = "<specify_fields>Y</specify_fields><fields>"
                + ALL.stream()
                        .map(name -> "<field>" + tag("column_name", name) + tag("stream_name", name) + "</field>")
                        .collect(Collectors.joining())
                + "</fields>";
        return Stream.of(
                new Subject("insert", "TableOutput", Steps.output("t", 25) + mapped, unique, CONTENT, true),
                new Subject("insert that fails", "TableOutput", Steps.output("t", 7) + mapped, false),
                new Subject("upsert", "InsertUpdate", Steps.keyed("t", plain, ALL, "", "<commit>20</commit>"), true),
                new Subject(
                        "upsert with null keys",
                        "InsertUpdate",
                        Steps.keyed("t", nullSafe, ALL, "", ""),
                        unique,
                        CONTENT,
                        true),
                new Subject(
                        "upsert that fails",
                        "InsertUpdate",
                        Steps.keyed("t", plain, ALL, "", "<commit>9</commit>"),
                        false),
                new Subject(
                        "upsert that moves keys",
                        "InsertUpdate",
                        Steps.keyed("t", plain, ALL, "", "")
                                .replace("<value><name>part</name>", "<value><name>part</name><rename>qty</rename>"),
                        unique,
                        CONTENT,
                        true),
                new Subject(
                        "update",
                        "Update",
                        Steps.keyed("t", nullSafe, List.of("qty", "note"), "", "<commit>30</commit>"),
                        true),
                new Subject("delete", "Delete", Steps.keyed("t", List.of("name", "qty <"), List.of(), "", ""), false),
                new Subject("synchronize", "SynchronizeAfterMerge", Steps.keyed("t", plain, ALL, "", SYNC), true),
                new Subject(
                        "synchronize, looking up",
                        "SynchronizeAfterMerge",
                        Steps.keyed("t", plain, ALL, "", SYNC + "<perform_lookup>Y</perform_lookup>"),
                        unique,
                        CONTENT,
                        true),
                new Subject(
                        "look up",
                        "DBLookup",
                        Steps.keyed(
                                "t",
                                List.of("name", "qty <="),
                                List.of("note", "part"),
                                "<orderby>part, qty, note</orderby>",
                                ""),
                        false),
                new Subject(
                        "look up one",
                        "DBLookup",
                        Steps.keyed(
                                "t",
                                plain,
                                List.of("qty"),
                                "<fail_on_multiple>Y</fail_on_multiple>",
                                "<cache>Y</cache>"),
                        true),
                combination("tablemax", "BIGINT"),
                combination("autoinc", "SERIAL_KEY"),
                dimension("tablemax", "BIGINT"),
                dimension("autoinc", "SERIAL_KEY"));
    }

    private static Subject combination(String method, String keyType) {
        return new Subject(
                "combination by " + method,
                "CombinationLookup",
                "<connection>db</connection><table>t</table><commit>50</commit><fields>" + NATURAL_KEY
                        + "<return><name>tk</name>" + tag("creation_method", method) + "</return></fields>",
                "CREATE TABLE t (tk " + keyType + ", name CASELESS, part INT)",
                "SELECT * FROM t",
                false);
    }

    private static Subject dimension(String method, String keyType) {
        return new Subject(
                "dimension by " + method,
                "DimensionLookup",
                "<connection>db</connection><table>t</table><update>Y</update><commit>50</commit><fields>"
                        + NATURAL_KEY + "<date><name>seen</name><from>since</from><to>until</to></date>"
                        + "<field><name>op</name><lookup>op</lookup><update>Insert</update></field>"
                        + "<field><name>qty</name><lookup>qty</lookup><update>Update</update></field>"
                        + "<field><name>note</name><lookup>note</lookup><update>Punch through</update></field>"
                        + "<return><name>tk</name><version>version</version>" + tag("creation_method", method)
                        + "</return></fields>",
                "CREATE TABLE t (tk " + keyType
                        + ", version INT, since DATETIME, until DATETIME, name CASELESS, part INT, qty INT, note VARCHAR(20), op VARCHAR(20))",
                "SELECT * FROM t",
                false);
    }

    @TestFactory
    Stream<DynamicTest> setsGiveWhatSingleRowsGive() {
        return Server.running().stream()
                .flatMap(server -> subjects()
                        .map(subject -> DynamicTest.dynamicTest(server + " " + subject.title, () -> {
                            for (int seed = 0; seed < SEEDS; seed++) {
                                assertEquals(
                                        outcome(server, subject, seed, 1),
                                        outcome(server, subject, seed, 4096),
                                        "Seed " + seed);
                            }
                        })));
    }

    /** The single rows of the test above are the product's own. Here plain JDBC says what they must do. */
    @TestFactory
    Stream<DynamicTest> upsertsAsPlainSqlDoes() {
        return Server.running().stream()
                .map(server -> DynamicTest.dynamicTest(server.name(), () -> {
                    List<List<Object>> rows = rows(new Random(7), false);
                    List<String> expected;
                    try (Scratch database = server.fresh().execute(TABLE)) {
                        for (List<Object> row : rows) {
                            if (run(
                                            database,
                                            "UPDATE t SET qty = ?, note = ? WHERE name = ? AND part = ?",
                                            row,
                                            2,
                                            3,
                                            0,
                                            1)
                                    == 0) {
                                run(database, "INSERT INTO t VALUES (?, ?, ?, ?)", row, 0, 1, 2, 3);
                            }
                        }
                        expected = sorted(database.rows(CONTENT));
                    }
                    try (Scratch database = server.fresh().execute(TABLE)) {
                        String settings = Steps.keyed("t", List.of("name", "part"), ALL, "", "")
                                .replaceFirst("(<value><name>name</name>)", "$1<update>N</update>");
                        Trial.run(
                                        new Ktr()
                                                .connection(database.xml("db"))
                                                .rows("in", FIELDS, rows)
                                                .step("it", "InsertUpdate", settings)
                                                .hops("in", "it"),
                                        folder,
                                        new RunOptions())
                                .succeeded();
                        assertEquals(expected, sorted(database.rows(CONTENT)));
                    }
                }));
    }

    /** Each row finds what the rows before it have inserted, and nothing of those after it. */
    @TestFactory
    Stream<DynamicTest> aLookUpAndAWriteInOneTransactionGoRowByRow() {
        return Server.running().stream()
                .flatMap(server -> Stream.of(1, 7, 4096)
                        .map(size -> DynamicTest.dynamicTest(server + " " + size, () -> {
                            List<List<Object>> rows = rows(new Random(size), false);
                            List<String> expected;
                            try (Scratch database = server.fresh().execute(TABLE)) {
                                for (List<Object> row : rows) {
                                    if (run(database, "UPDATE t SET qty = qty WHERE name = ? AND part = ?", row, 0, 1)
                                            == 0) {
                                        run(database, "INSERT INTO t VALUES (?, ?, ?, ?)", row, 0, 1, 2, 3);
                                    }
                                }
                                expected = sorted(database.rows(CONTENT));
                            }
                            try (Scratch database = server.fresh().execute(TABLE)) {
                                Ktr ktr = new Ktr()
                                        .connection(database.xml("db"))
                                        .transactional()
                                        .rows("in", FIELDS, rows)
                                        .step(
                                                "find",
                                                "DBLookup",
                                                Steps.keyed("t", List.of("name", "part"), List.of("part"), "", ""))
                                        .step(
                                                "new?",
                                                "FilterRows",
                                                "<send_true_to>trim</send_true_to><send_false_to>old</send_false_to>"
                                                        + "<compare><condition><leftvalue>part_1</leftvalue><function>IS NULL</function></condition></compare>")
                                        .step("old", "Dummy", "")
                                        .step(
                                                "trim",
                                                "SelectValues",
                                                "<fields>"
                                                        + ALL.stream()
                                                                .map(name -> "<field>" + tag("name", name) + "</field>")
                                                                .collect(Collectors.joining())
                                                        + "</fields>")
                                        .step("add", "TableOutput", Steps.output("t", 1000))
                                        .hops("in", "find", "new?", "trim", "add")
                                        .hops("new?", "old");
                                Trial.run(ktr, folder, new RunOptions().tuning(Steps.batches(size, folder)))
                                        .succeeded();
                                assertEquals(expected, sorted(database.rows(CONTENT)));
                            }
                        })));
    }

    /** Without this, the tests above could pass on a product that never forms a set. */
    @Test
    void aSetTakesFewStatements() {
        assumeTrue(Server.running().contains(Server.MYSQL));
        try (Scratch database = Server.MYSQL.fresh().execute(TABLE)) {
            List<List<Object>> rows = IntStream.range(0, 2000)
                    .mapToObj(i -> Arrays.<Object>asList("n" + i % 1500, 1L, 1L, "x", "new", null))
                    .toList();
            LongSupplier statements = () -> Long.parseLong(
                    database.rows("SHOW GLOBAL STATUS LIKE 'Questions'").get(0).split("\\| ")[1]);
            long before = statements.getAsLong();
            Trial.run(
                            new Ktr()
                                    .connection(database.xml("db"))
                                    .rows("in", FIELDS, rows)
                                    .step(
                                            "it",
                                            "InsertUpdate",
                                            Steps.keyed("t", List.of("name", "part"), ALL, "", "<commit>100</commit>"))
                                    .hops("in", "it"),
                            folder,
                            new RunOptions())
                    .succeeded();
            assertTrue(statements.getAsLong() - before < 100);
            assertEquals(List.of("1500"), database.rows("SELECT COUNT(*) FROM t"));
        }
    }

    private String outcome(Server server, Subject subject, int seed, int batchRows) throws SQLException {
        Random random = new Random(seed);
        try (Scratch database = server.fresh().execute(subject.table)) {
            for (List<Object> row :
                    subject.content.equals(CONTENT) ? rows(random, false).subList(0, 25) : List.<List<Object>>of()) {
                if (run(database, "UPDATE t SET qty = qty WHERE name = ? AND part = ?", row, 0, 1) == 0) {
                    run(database, "INSERT INTO t VALUES (?, ?, ?, ?)", row, 0, 1, 2, 3);
                }
            }
            Ktr ktr = new Ktr()
                    .connection(database.xml("db"))
                    .rows("in", FIELDS, rows(random, subject.content.equals(CONTENT)))
                    .step("it", subject.type, subject.settings)
                    .hops("in", "it");
            if (subject.errorHop) {
                ktr.step("bad", "Dummy", "").errorHop("it", "bad", "<codes_valuename>code</codes_valuename>");
            }
            Trial trial = Trial.run(ktr, folder, new RunOptions().tuning(Steps.batches(batchRows, folder)));
            assertEquals(
                    subject.title.endsWith("fails"), !trial.result().errors().isEmpty(), trial::log);
            String blamed = trial.result().errors().stream()
                    .map(error -> error.replaceFirst("(?s)(Row \\d+).*", "$1"))
                    .toList()
                    .toString();
            return String.join(
                    "\n",
                    blamed,
                    trial.rows("it").toString(),
                    trial.rows("bad").toString(),
                    String.join("\n", sorted(database.rows(subject.content))));
        }
    }

    /** With bad rows, some notes are too long for their column. */
    private static List<List<Object>> rows(Random random, boolean withBadRows) {
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 0; i < ROWS; i++) {
            String operation = OPERATIONS[random.nextInt(OPERATIONS.length)];
            // Whether PostgreSQL minds a bad value in an UPDATE that finds no row depends on the plan that it has
            // cached.
            String note = withBadRows && !operation.equals("changed") && i > 20 && random.nextInt(15) == 0
                    ? "far too long"
                    : random.nextInt(5) == 0 ? null : "n" + random.nextInt(3);
            rows.add(Arrays.<Object>asList(
                    NAMES[random.nextInt(NAMES.length)],
                    random.nextInt(9) == 0 ? null : (long) random.nextInt(4),
                    (long) random.nextInt(4),
                    note,
                    operation,
                    new Date(1_700_000_000_000L + 60_000L * i)));
        }
        return rows;
    }

    private static int run(Scratch database, String sql, List<Object> row, int... fields) throws SQLException {
        try (PreparedStatement statement = database.connection().prepareStatement(sql)) {
            for (int i = 0; i < fields.length; i++) {
                statement.setObject(i + 1, row.get(fields[i]));
            }
            return statement.executeUpdate();
        }
    }

    private static List<String> sorted(List<String> rows) {
        return rows.stream().sorted().toList();
    }
}
