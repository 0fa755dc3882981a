package org.samovar.tests.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.samovar.engine.RunOptions;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Region;
import org.samovar.tests.kit.Trial;

class SamplesTest {
    private static final Path SAMPLES = Path.of("../../samples");

    @TempDir
    Path output;

    private PanRun run(String sample, String... parameters) {
        Stream<String> common = Stream.of("-file=" + SAMPLES.resolve(sample), "-param:OUTPUT=" + output);
        return PanRun.of(Stream.concat(common, Stream.of(parameters)).toArray(String[]::new))
                .exits(0);
    }

    private void assertFile(String name, String expected) throws IOException {
        assertEquals(expected, Files.readString(output.resolve(name)));
    }

    @Test
    void summarisesOrders() throws IOException {
        run("orders-summary.ktr").prints("category = Tea", "revenue = 173.25");
        assertFile("orders-summary.csv", """
                category,orders,revenue
                Tea,4,173.25
                Kettles,2,158.00
                Cups,3,96.50
                """);
    }

    @Test
    void cleansContacts() throws IOException {
        run("clean-contacts.ktr");
        assertFile("contacts.csv", """
                shop,email,country,since
                The Green Leaf,hello@greenleaf.example,United Kingdom,2021-02-14
                Teehaus Nord,post@teehaus-nord.example,Germany,2019-07-01
                Pot; Cup And Spoon,shop@potcup.example,Ireland,2020-11-20
                """);
        assertFile("contacts-rejected.csv", """
                email,since,bad_field
                bonjour@matin.example,31.02.2022,since
                desk@harbour.example,last spring,since
                """);
    }

    @Test
    void listsUnpaidInvoices() throws IOException {
        run("unpaid-invoices.ktr");
        assertFile("unpaid-invoices.csv", """
                invoice,customer,due,paid,balance
                2402,Teehaus Nord,2024-04-05,750.00,230.00
                2403,Harbour Tearoom,2024-04-15,0.00,310.00
                """);
    }

    @Test
    void loadsTheOrdersOnce() throws SQLException {
        run("load-orders.ktr").prints("I=12, O=12, R=12");
        run("load-orders.ktr").prints("I=12, O=0, R=12");
        try (Connection shop = DriverManager.getConnection("jdbc:h2:" + output.resolve("shop"), "sa", "");
                ResultSet totals = shop.createStatement()
                        .executeQuery("SELECT COUNT(*), MIN(\"code\") FROM \"orders\" NATURAL JOIN \"products\"")) {
            totals.next();
            assertEquals(12, totals.getInt(1));
            assertEquals("C-GLS", totals.getString(2));
        }
    }

    @Test
    void generatesACalendar() throws IOException {
        run("calendar.ktr", "-param:FIRST_DAY=2024-12-29", "-param:DAYS=4");
        assertFile("calendar.csv", """
                day,weekday,week,quarter,holiday
                2024-12-29,Sunday,52,4,
                2024-12-30,Monday,1,4,
                2024-12-31,Tuesday,1,4,
                2025-01-01,Wednesday,1,1,New Year's Day
                """);
    }

    @Test
    void greetsPeople() throws IOException {
        run("greetings.ktr");
        assertFile("greetings.csv", """
                greeting,domain,since,points
                "Welcome back, Ann!",example.com,2024-Q1,24
                "Hello, Bo!",example.org,2025-Q1,3
                """);
    }

    /** German swaps the decimal point and the comma, which a sample must not leave to the locale. */
    @ParameterizedTest
    @ValueSource(strings = {"orders-summary", "unpaid-invoices", "calendar", "greetings"})
    void writesTheSameBelowTheTemporaryFolderInAnotherRegion(String sample) throws IOException {
        run(sample + ".ktr");
        Region before = new Region(Locale.GERMANY, TimeZone.getTimeZone("Europe/Berlin")).enter();
        try {
            RunOptions options = new RunOptions().variables(Map.of("java.io.tmpdir", output.toString()));
            Trial.run(SAMPLES.resolve(sample + ".ktr"), options).succeeded();
        } finally {
            before.enter();
        }
        assertFile(sample + ".csv", Files.readString(output.resolve("samovar/" + sample + ".csv")));
    }

    @Test
    void coversEverySample() {
        assertEquals(
                Set.of(
                        "load-orders.ktr",
                        "orders-summary.ktr",
                        "clean-contacts.ktr",
                        "unpaid-invoices.ktr",
                        "calendar.ktr",
                        "greetings.ktr"),
                Set.of(SAMPLES.toFile().list((_, name) -> name.endsWith(".ktr"))));
    }
}
