package org.samovar.tests.database;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.RunOptions;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Region;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.kit.Trial;

/** Values reach a table and come back as they were, by the bulk path as by single INSERTs. */
class ValuesTest {
    private static final String TABLE =
            "CREATE TABLE t (id BIGINT, words VARCHAR(40), price DECIMAL(30, 18), ratio DOUBLE PRECISION, "
                    + "big DECIMAL(40, 12), born DATE, seen DATETIME(3), stamp DATETIME(6), flag BOOLEAN)";
    private static final Schema FIELDS = new Schema(Stream.of(
                    "id Integer",
                    "words String",
                    "price Number",
                    "ratio Number",
                    "big BigNumber",
                    "born Date",
                    "seen Date",
                    "stamp Timestamp",
                    "flag Boolean")
            .map(each -> each.split(" "))
            .map(pair -> Field.of(pair[0], ValueType.named(pair[1]).orElseThrow()))
            .toList());
    private static final String[] PIECES = {
        "\\", "\\N", "\t", "\n", "\r", "'", "\"", "NULL", " ", "\u00e9", "\ud83d\ude42", "\\.", "?"
    };

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> bulkLoadsStoreWhatInsertsStore() {
        return Server.running().stream()
                .flatMap(server -> Stream.of("UTC", "America/Sao_Paulo")
                        // H2 keeps the zone that it first saw.
                        .limit(server == Server.H2 ? 1 : 2)
                        .map(zone -> DynamicTest.dynamicTest(server + " " + zone, () -> {
                            Region before = new Region(Locale.GERMANY, TimeZone.getTimeZone(zone)).enter();
                            try {
                                List<List<Object>> rows = rows();
                                List<List<Object>> single = roundTrip(server, rows, 1);
                                assertEquals(single, roundTrip(server, rows, 100));
                                for (int field : new int[] {0, 1, 5, 6, 7, 8}) {
                                    assertEquals(
                                            rows.stream()
                                                    .map(row -> row.get(field))
                                                    .map(value -> field == 6 && value != null
                                                            ? ((Date) value).toInstant()
                                                            : value)
                                                    .toList(),
                                            single.stream()
                                                    .map(row -> row.get(field))
                                                    .toList(),
                                            FIELDS.field(field).name());
                                }
                            } finally {
                                before.enter();
                            }
                        })));
    }

    /** LOAD DATA would cut the value, turn the null into 0 or skip the row, with only a warning. */
    @TestFactory
    Stream<DynamicTest> aBulkLoadRefusesWhatAnInsertRefuses() {
        List<List<Object>> bad = List.of(
                List.of(77L, "far too long"), Arrays.asList(77L, null), List.of(3L, "again"), List.of(1L << 40, "big"));
        return Server.running().stream()
                .flatMap(server -> bad.stream()
                        .map(row -> DynamicTest.dynamicTest(server + " " + row, () -> {
                            try (Scratch database = server.fresh()
                                    .execute("CREATE TABLE t (id INT PRIMARY KEY, words VARCHAR(5) NOT NULL)")) {
                                List<List<Object>> rows = IntStream.rangeClosed(1, 200)
                                        .mapToObj(id -> id == 77 ? row : List.<Object>of((long) id, "fine"))
                                        .toList();
                                Trial trial = Trial.run(
                                        new Ktr()
                                                .connection(database.xml("db"))
                                                .rows("in", FIELDS.project(0, 1), rows)
                                                .step("out", "TableOutput", Steps.output("t", 50))
                                                .hops("in", "out"),
                                        folder,
                                        new RunOptions());
                                assertTrue(
                                        trial.result()
                                                .errors()
                                                .toString()
                                                .matches("(?s).*Row 77\\..*id=\\s*" + row.get(0) + ".*"),
                                        trial::log);
                                assertEquals(List.of("50"), database.rows("SELECT COUNT(*) FROM t"));
                            }
                        })));
    }

    private List<List<Object>> roundTrip(Server server, List<List<Object>> rows, int batchRows) {
        try (Scratch database = server.fresh().execute(TABLE)) {
            LongSupplier loads = () -> server != Server.MYSQL
                    ? 0
                    : Long.parseLong(database.rows("SHOW GLOBAL STATUS LIKE 'Com_load'")
                            .get(0)
                            .split("\\| ")[1]);
            long before = loads.getAsLong();
            Trial.run(
                            new Ktr()
                                    .connection(database.xml("db"))
                                    .rows("in", FIELDS, rows)
                                    .step("out", "TableOutput", Steps.output("t", 1000))
                                    .hops("in", "out"),
                            folder,
                            new RunOptions().tuning(Steps.batches(batchRows, folder)))
                    .succeeded();
            assertEquals(server == Server.MYSQL && batchRows > 1 ? 3 : 0, loads.getAsLong() - before);
            return Trial.run(
                            new Ktr()
                                    .connection(database.xml("db"))
                                    .step("in", "TableInput", Steps.input("SELECT * FROM t ORDER BY id")),
                            folder,
                            new RunOptions())
                    .succeeded()
                    .rows("in");
        }
    }

    private static List<List<Object>> rows() {
        Random random = new Random(5);
        List<List<Object>> rows = new ArrayList<>();
        for (long id = 0; id < 300; id++) {
            LocalDate day = LocalDate.of(1950, 1, 1).plusDays(random.nextInt(40_000));
            Instant noon = day.atTime(12, random.nextInt(60))
                    .atZone(ZoneId.systemDefault())
                    .toInstant();
            String words = "x" + PIECES[random.nextInt(PIECES.length)] + PIECES[random.nextInt(PIECES.length)];
            List<Object> row = Arrays.asList(
                    id - 5,
                    words.substring(random.nextInt(2)),
                    id < 100 ? random.nextInt(100_000) / 100.0 : random.nextDouble() * 1000,
                    random.nextGaussian() * Math.pow(10, random.nextInt(12) - 4),
                    BigDecimal.valueOf(random.nextLong(), 7),
                    Date.from(day.withMonth(7)
                            .atStartOfDay(ZoneId.systemDefault())
                            .toInstant()),
                    Date.from(noon.plusMillis(random.nextInt(1000))),
                    noon.plusNanos(1000L * random.nextInt(1_000_000)),
                    random.nextBoolean());
            row.set(1 + random.nextInt(row.size() - 1), null);
            rows.add(row);
        }
        return rows;
    }
}
