package org.samovar.tests.database;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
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

/** Sets that span several batches, loads that end early, and changes that go as one join. */
class LargeSetsTest {
    private static final Schema FIELDS = Schema.of(
            Field.of("id", ValueType.INTEGER),
            Field.of("note", ValueType.STRING),
            Field.of("amount", ValueType.NUMBER).withMask("0.0###################"));
    private static final String TABLE = "CREATE TABLE t (id INT PRIMARY KEY, note VARCHAR(6), amount DOUBLE PRECISION)";
    private static final String UPDATE =
            Steps.keyed("t", List.of("id"), List.of("note", "amount"), "", "<commit>1000</commit>");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> aBadRowAmongJoinedBatchesIsNamedAndWholeCommitsRemain() {
        return Server.running().stream()
                .map(server -> DynamicTest.dynamicTest(server.name(), () -> {
                    try (Scratch database = server.fresh().execute(TABLE)) {
                        Trial trial = run(
                                database,
                                "TableOutput",
                                Steps.output("t", 700),
                                2000,
                                id -> row(id, id == 1777 ? "far too long" : "n", 1));
                        assertTrue(trial.log().matches("(?s).*Row 1777\\. .*id=\\s*1777.*"), trial::log);
                        assertEquals(List.of("1400 | 1400"), database.rows("SELECT COUNT(*), MAX(id) FROM t"));
                    }
                }));
    }

    /** A negative zero is left to the driver. */
    @TestFactory
    Stream<DynamicTest> theRowsAfterALoadThatEndsEarlyAreStoredOnce() {
        return Server.running().stream()
                .map(server -> DynamicTest.dynamicTest(server.name(), () -> {
                    try (Scratch database = server.fresh().execute(TABLE.replace("PRIMARY KEY", ""))) {
                        run(
                                        database,
                                        "TableOutput",
                                        Steps.output("t", 1500),
                                        1500,
                                        id -> row(id, "n", id == 1100 ? -0.0 : 1))
                                .succeeded();
                        assertEquals(
                                List.of("1500 | 1500"), database.rows("SELECT COUNT(*), COUNT(DISTINCT id) FROM t"));
                    }
                }));
    }

    @Test
    void manyUpdatesTakeOneStatementAndKeepEachValue() {
        try (Scratch database = filled(TABLE)) {
            assumeTrue(!database.rows("SELECT VERSION()").getFirst().contains("MariaDB"));
            List<Double> amounts = List.of(0.1, 1e20, 1234567.125, -3e-9, 1.0 / 3);
            long before = count(database, "Com_update_multi");
            run(database, "Update", UPDATE, 5, id -> row(id, id == 2 ? null : id + " ", amounts.get(id - 1)))
                    .succeeded();
            assertEquals(before + 1, count(database, "Com_update_multi"));
            assertEquals(
                    amounts,
                    database.rows("SELECT amount FROM t ORDER BY id").stream()
                            .map(Double::valueOf)
                            .toList());
            assertEquals(List.of("1 ", "null", "3 ", "4 ", "5 "), database.rows("SELECT note FROM t ORDER BY id"));
        }
    }

    /** The first row wants the value that only the second frees. */
    @Test
    void aUniqueColumnIsUpdatedInTheOrderOfTheRows() {
        try (Scratch database = filled(TABLE.replace("(6)", "(6) UNIQUE"))) {
            long before = count(database, "Com_update_multi");
            Trial trial = run(database, "Update", UPDATE, 5, id -> row(6 - id, "n" + (5 - id), 1));
            assertTrue(trial.log().contains("Row 1. "), trial::log);
            assertEquals(before, count(database, "Com_update_multi"));
        }
    }

    @Test
    void aTriggerSeesEachUpdateInItsOrder() {
        try (Scratch database = filled(TABLE)
                .execute(
                        "CREATE TABLE seen (n SERIAL_KEY, id INT); CREATE TRIGGER noting AFTER UPDATE ON t FOR EACH ROW INSERT INTO seen (id) VALUES (NEW.id)")) {
            run(database, "Update", UPDATE, 5, id -> row(6 - id, "new", 1)).succeeded();
            assertEquals(List.of("5", "4", "3", "2", "1"), database.rows("SELECT id FROM seen ORDER BY n"));
        }
    }

    @Test
    void aKeyOutsideTheCharacterSetDeletesNoQuestionMark() {
        try (Scratch database = filled(TABLE + " CHARACTER SET latin1").execute("UPDATE t SET note = '?'")) {
            run(
                    database,
                    "Delete",
                    Steps.keyed("t", List.of("note"), List.of(), "", "<commit>100</commit>"),
                    5,
                    id -> row(id, "\u6771", 1));
            assertEquals(List.of("5"), database.rows("SELECT COUNT(*) FROM t"));
        }
    }

    private static Scratch filled(String table) {
        assumeTrue(Server.running().contains(Server.MYSQL));
        return Server.MYSQL
                .fresh()
                .execute(table)
                .execute("INSERT INTO t (id, note) VALUES (1, 'n1'), (2, 'n2'), (3, 'n3'), (4, 'n4'), (5, 'n5')");
    }

    private static long count(Scratch database, String status) {
        return Long.parseLong(database.rows("SHOW GLOBAL STATUS LIKE '" + status + "'")
                .getFirst()
                .split("\\| ")[1]);
    }

    private static List<Object> row(long id, String note, double amount) {
        return Arrays.asList(
                id,
                note,
                Double.compare(amount, -0.0) == 0
                        ? "-0.0"
                        : BigDecimal.valueOf(amount).toPlainString());
    }

    private Trial run(Scratch database, String type, String settings, int rows, IntFunction<List<Object>> row) {
        Ktr ktr = new Ktr()
                .connection(database.xml("db"))
                .rows("in", FIELDS, IntStream.rangeClosed(1, rows).mapToObj(row).toList())
                .step("it", type, settings)
                .hops("in", "it");
        return Trial.run(ktr, folder, new RunOptions().tuning(Steps.batches(300, folder)));
    }
}
