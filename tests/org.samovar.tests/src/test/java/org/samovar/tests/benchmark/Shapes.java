package org.samovar.tests.benchmark;

import static org.samovar.tests.kit.Ktr.tag;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import org.samovar.core.file.Compression;
import org.samovar.core.value.ValueType;
import org.samovar.tests.kit.Ktr;

/** The shapes of files and transformations that users bring, each with its plain counterpart. */
final class Shapes {
    private static final int FILES = 10_000;
    private static final int SALES_PER_FILE = 68;
    private static final int SALES_PER_WIDE_LINE = 34;
    private static final int GROUPS_PER_FILE = 500;
    private static final String SUMS = sums("id", "quantity", "price");
    private static final String BY_REGION = groups(
            "region",
            SUMS + total("day", "MAX") + total("day", "FIRST") + total("item", "FIRST") + total("remark", "COUNT_ALL"));
    private static final String DOUBLING = "<calculation><field_name>twice</field_name><calc_type>ADD</calc_type>"
            + "<field_a>id</field_a><field_b>id</field_b><value_type>Integer</value_type></calculation>";

    private final SalesFiles files;
    private final int fileCount;

    /**
     * A transformation that reads a layout.
     *
     * @param check gives the result, in the steps whose names start with {@code total}
     */
    record Side(SalesLayout layout, Ktr timed, Ktr check) {
        Side(SalesLayout layout, Ktr timed) {
            this(layout, timed, timed);
        }
    }

    record Pair(Side shaped, Side plain) {}

    /** Writes the files that it needs. */
    @FunctionalInterface
    interface Shape {
        Pair make() throws IOException;
    }

    Shapes(SalesFiles files, double scale) {
        this.files = files;
        fileCount = (int) Math.max(1, Math.round(FILES * scale));
    }

    SequencedMap<String, Shape> byName() {
        SalesLayout plain = layout("plain", _ -> {});
        SalesLayout quoted = layout("quoted", it -> it.quoted = true);
        SalesLayout breaks = layout("line-breaks", it -> it.lineBreaks = true);
        SalesLayout western = layout("windows-1252", it -> it.encoding = Charset.forName("windows-1252"));
        SalesLayout chinese = layout("chinese", it -> it.chinese = true);
        SalesLayout gbk = layout("gbk", it -> {
            it.chinese = true;
            it.encoding = Charset.forName("GBK");
        });
        SalesLayout gzip = layout("gzip", it -> it.compression = Compression.GZIP);
        SalesLayout commas = layout("decimal-commas", it -> {
            it.separator = ";";
            it.decimal = ",";
        });
        SalesLayout big = layout("plain", it -> it.readAs = Map.of("price", ValueType.BIG_NUMBER));
        SalesLayout wide = layout("wide", it -> it.salesPerLine = SALES_PER_WIDE_LINE);
        SalesLayout small = layout("small-files", it -> it.files = fileCount);

        SequencedMap<String, Shape> shapes = new LinkedHashMap<>();
        shapes.put("wide", () -> new Pair(allSums(wide), allSums(plain)));
        shapes.put("quoted", () -> new Pair(csv(quoted), csv(plain)));
        shapes.put("line-breaks", () -> new Pair(csv(breaks), csv(plain)));
        shapes.put("windows-1252", () -> new Pair(csv(western), csv(plain)));
        shapes.put("gbk", () -> new Pair(csv(gbk), csv(chinese)));
        shapes.put("gzip", () -> new Pair(text(gzip), text(plain)));
        shapes.put("decimal-commas", () -> new Pair(csv(commas), csv(plain)));
        shapes.put("daylight-saving", this::daylightSaving);
        shapes.put("big-numbers", () -> new Pair(csv(big), csv(plain)));
        shapes.put("caseless-sort", () -> new Pair(sort(plain, "N"), sort(plain, "Y")));
        shapes.put("many-groups", this::manyGroups);
        shapes.put("long-chain", () -> new Pair(chain(plain, 25), chain(plain, 1)));
        shapes.put("bad-rows", () -> new Pair(errorHop(layout("bad-rows", it -> it.badRows = true)), errorHop(plain)));
        shapes.put("small-files", () -> new Pair(text(small), text(plain)));
        shapes.put("mapping", () -> mapping(plain));
        shapes.put("write-wide", () -> new Pair(copy(wide, wide), copy(plain, plain)));
        shapes.put("write-quoted", () -> new Pair(copy(plain, quoted), copy(plain, plain)));
        shapes.put("write-windows-1252", () -> new Pair(copy(plain, western), copy(plain, plain)));
        shapes.put("write-gbk", () -> new Pair(copy(chinese, gbk), copy(chinese, chinese)));
        shapes.put("write-gzip", () -> new Pair(copy(plain, gzip), copy(plain, plain)));
        return shapes;
    }

    private SalesLayout layout(String name, Consumer<SalesLayout> changes) {
        return new SalesLayout(name, fileCount * SALES_PER_FILE, changes);
    }

    private Ktr read(SalesLayout layout) {
        return layout.csvInput(files.of(layout));
    }

    private Side csv(SalesLayout layout) {
        return new Side(layout, totalled(read(layout), BY_REGION));
    }

    private Side text(SalesLayout layout) {
        return new Side(layout, totalled(layout.textInput(files.of(layout)), BY_REGION));
    }

    private Side allSums(SalesLayout layout) {
        return new Side(layout, totalled(read(layout), everySum(layout)));
    }

    private Pair daylightSaving() {
        SalesLayout berlin = layout("berlin", it -> {
            it.timeOfDay = true;
            it.zone = ZoneId.of("Europe/Berlin");
            it.readAs = Map.of("day", ValueType.TIMESTAMP);
        });
        return new Pair(csv(berlin), csv(layout("utc", it -> it.timeOfDay = true)));
    }

    private Side sort(SalesLayout layout, String caseSensitive) {
        String key = tag("name", "item") + tag("ascending", "Y") + tag("case_sensitive", caseSensitive);
        Ktr ktr = read(layout).step("sort", "SortRows", "<fields><field>" + key + "</field></fields>");
        return new Side(layout, totalled(ktr, groups("region", SUMS)));
    }

    /** Each row is a group, against a group for each customer. */
    private Pair manyGroups() {
        SalesLayout narrow = layout("narrow", it -> {
            it.sales = fileCount * GROUPS_PER_FILE;
            it.fields =
                    it.fields.stream().filter(field -> field.type().isNumeric()).toList();
        });
        return new Pair(grouped(narrow, "id"), grouped(narrow, "customer"));
    }

    private Side grouped(SalesLayout layout, String key) {
        Ktr ktr = read(layout).step("group", "MemoryGroupBy", groups(key, sums("quantity", "price")));
        return new Side(layout, totalled(ktr, groups("", sums("SUM quantity", "SUM price"))));
    }

    /** Each round has four steps. */
    private Side chain(SalesLayout layout, int rounds) {
        Ktr ktr = read(layout);
        for (int round = 0; round < rounds; round++) {
            ktr.step("add " + round, "Calculator", DOUBLING)
                    .step(
                            "filter " + round,
                            "FilterRows",
                            "<compare><condition><leftvalue>twice</leftvalue><function>&gt;</function>"
                                    + "<rightvalue>id</rightvalue></condition></compare>")
                    .step("drop " + round, "SelectValues", "<fields><remove><name>twice</name></remove></fields>")
                    .step("pass " + round, "Dummy", "");
        }
        return new Side(layout, totalled(ktr, BY_REGION));
    }

    private Side errorHop(SalesLayout layout) {
        String described = tag("descriptions_valuename", "problem") + tag("fields_valuename", "field");
        Ktr ktr = totalled(read(layout), groups("", SUMS))
                .step("total bad", "MemoryGroupBy", groups("", SUMS))
                .errorHop("read", "total bad", described);
        return new Side(layout, ktr);
    }

    private Pair mapping(SalesLayout layout) throws IOException {
        Ktr child = new Ktr()
                .step("in", "MappingInput", "<fields><field><name>id</name><type>Integer</type></field></fields>")
                .step("add", "Calculator", DOUBLING)
                .step("out", "MappingOutput", "")
                .hops("in", "add", "out");
        String main = "<mapping><main_path>Y</main_path></mapping>";
        String call = tag(
                        "filename",
                        child.saveIn(Files.createDirectories(files.folder().resolve("mapping")))) + "<mappings><input>"
                + main + "</input><output>" + main + "</output></mappings>";
        String totals = groups("region", SUMS + sums("twice"));
        return new Pair(
                new Side(layout, totalled(read(layout).step("call", "Mapping", call), totals)),
                new Side(layout, totalled(read(layout).step("add", "Calculator", DOUBLING), totals)));
    }

    /** The result is what the written file holds. */
    private Side copy(SalesLayout from, SalesLayout to) {
        Path written = files.folder().resolve("written-" + to.name);
        Ktr ktr = read(from).step("write", "TextFileOutput", to.output(written)).hops("read", "write");
        return new Side(from, ktr, totalled(to.textInput(written), everySum(to)));
    }

    /** Joins the steps in their order, and ends with totals. */
    private static Ktr totalled(Ktr ktr, String totals) {
        ktr.step("total", "MemoryGroupBy", totals);
        return ktr.hops(ktr.stepNames().toArray(String[]::new));
    }

    private static String everySum(SalesLayout layout) {
        String[] numbers = layout.titles().stream()
                .filter(title -> title.matches("(id|quantity|price)\\d*"))
                .toArray(String[]::new);
        return groups("", sums(numbers) + total("item", "FIRST"));
    }

    private static String groups(String key, String totals) {
        String keys = key.isEmpty() ? "" : "<field>" + tag("name", key) + "</field>";
        return "<group>" + keys + "</group><fields>" + totals + "</fields>";
    }

    private static String sums(String... fields) {
        StringBuilder sums = new StringBuilder();
        for (String field : fields) {
            sums.append(total(field, "SUM"));
        }
        return sums.toString();
    }

    private static String total(String field, String function) {
        return "<field>" + tag("aggregate", function + " " + field) + tag("subject", field) + tag("type", function)
                + "</field>";
    }
}
