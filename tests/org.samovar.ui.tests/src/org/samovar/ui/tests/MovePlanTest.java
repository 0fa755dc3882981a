package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.samovar.ui.tests.Shop.HERE;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.search.index.FlowIndex;
import org.samovar.search.move.MovePlan;
import org.samovar.search.move.Moves;

/** What a move changes in other files, without widgets. */
class MovePlanTest {
    private Shop shop;

    @BeforeEach
    void fill(@TempDir Path folder) {
        shop = new Shop(folder);
        shop.transformation("sales/load.ktr", "");
    }

    private MovePlan move(String from, String to) {
        return assertDoesNotThrow(() -> new MovePlan(
                shop.catalog(new FlowIndex()),
                new Moves(Map.of(shop.root().resolve(from), shop.root().resolve(to)))));
    }

    /** The lines that differ, without their tags. */
    private static List<String> changes(MovePlan plan) {
        List<String> changed = new ArrayList<>();
        for (MovePlan.Rewrite rewrite : plan.rewrites()) {
            List<String> before = new String(rewrite.before(), StandardCharsets.ISO_8859_1)
                    .lines()
                    .toList();
            List<String> after = new String(rewrite.after(), StandardCharsets.ISO_8859_1)
                    .lines()
                    .toList();
            assertEquals(before.size(), after.size());
            IntStream.range(0, after.size())
                    .filter(i -> !before.get(i).equals(after.get(i)))
                    .forEach(i ->
                            changed.add(after.get(i).replaceAll("<[^>]*>", "").strip()));
        }
        return changed;
    }

    private static List<String> doubted(MovePlan plan) {
        return plan.doubts().stream()
                .map(doubt -> doubt.replaceAll("^[^,]*, ([^:]*):.*", "$1"))
                .toList();
    }

    @Test
    void keepsTheStyleOfEachCall() {
        String root = shop.root().toString();
        shop.job(
                "main.kjb",
                Stream.of(
                                HERE + "/sales/load.ktr",
                                "${Internal.Job.Filename.Directory}/sales/load",
                                "sales/load.ktr",
                                "./sales/load.ktr",
                                HERE + "\\sales\\LOAD.ktr",
                                root + "/sales/load.ktr",
                                "file://" + root + "/sales/load.ktr",
                                "${ETL}/sales/load.ktr",
                                "/sales/load",
                                HERE + "/sales/other.ktr")
                        .map(file -> Shop.calls("Call", file))
                        .toArray(String[]::new));
        MovePlan plan = move("sales/load.ktr", "a b/R&D.ktr");
        assertEquals(
                List.of(
                        HERE + "/a b/R&amp;D.ktr",
                        "${Internal.Job.Filename.Directory}/a b/R&amp;D",
                        "a b/R&amp;D.ktr",
                        "./a b/R&amp;D.ktr",
                        HERE + "\\a b\\R&amp;D.ktr",
                        root + "/a b/R&amp;D.ktr",
                        "file://" + root + "/a b/R&amp;D.ktr",
                        "${ETL}/a b/R&amp;D.ktr",
                        "/a b/R&amp;D"),
                changes(plan).stream().map(line -> line.replace("&#x2f;", "/")).toList());
        assertEquals(List.of(), plan.doubts());
    }

    @Test
    void updatesFolderAndNameOfARepository() {
        shop.job("main.kjb", Shop.callsByName("A", "/sales", "load"), Shop.callsByName("B", HERE + "/sales", "load"));
        assertEquals(
                List.of("/old/2020", "fill", HERE + "/old/2020", "fill"),
                changes(move("sales/load.ktr", "old/2020/fill.ktr")));
        assertEquals(List.of("/", HERE), changes(move("sales/load.ktr", "load.ktr")));
        assertEquals(List.of("/trade", HERE + "/trade"), changes(move("sales", "trade")));
    }

    @Test
    void aJobOfAnExportedRepositoryLearnsItsNewFolder() {
        shop.job("main.kjb", Shop.callsByName("A", "/sales", "load"));
        assertEquals(List.of("/jobs"), changes(move("main.kjb", "jobs/main.kjb")));
    }

    @Test
    void aMovedFileKeepsWhatItReadsAndWrites() {
        shop.fill();
        assertEquals(
                List.of(
                        HERE + "/load/stage.ktr",
                        HERE + "/load/stage.ktr",
                        HERE + "/../data/orders.csv",
                        HERE + "/../data/staged"),
                changes(move("stage.ktr", "load/stage.ktr")));
        assertEquals(List.of(HERE + "/in/orders.csv", HERE + "/in/staged"), changes(move("data", "in")));
    }

    @Test
    void whatMovesTogetherStaysAsItIs() {
        shop.job("sales/main.kjb", Shop.calls("Near", HERE + "/load.ktr"), Shop.calls("Far", "../top.ktr"));
        assertEquals(List.of("../../top.ktr"), changes(move("sales", "old/sales")));
        assertEquals(List.of(), changes(move("sales", "trade")));
    }

    @Test
    void carriesVariablesAlongAndChangesAParameterOnce() {
        shop.transformation(
                "read.ktr",
                Shop.parameter("IN", HERE + "/data"),
                Shop.reads("A", "${IN}/a.csv"),
                Shop.reads("B", HERE + "/data/b_${DAY}.csv"));
        MovePlan plan = move("read.ktr", "sales/read.ktr");
        assertEquals(List.of("IN" + HERE + "/../data", HERE + "/../data/b_${DAY}.csv"), changes(plan));
        assertEquals(List.of(), plan.doubts());
    }

    @Test
    void listsWhatItCannotResolve() {
        shop.job(
                "main.kjb",
                Shop.calls("Unknown folder", "${BASE}/load.ktr"),
                Shop.calls("Unknown name", HERE + "/sales/${WHAT}.ktr"),
                Shop.calls("Other folder", HERE + "/stock/${WHAT}.ktr"),
                Shop.calls("Other name", "${BASE}/count.ktr"),
                Shop.node(
                        "entry",
                        "Script",
                        "SHELL",
                        "<insertScript>Y</insertScript><script>pan.sh -file=sales/load.ktr</script>"));
        shop.transformation(
                "own.ktr",
                Shop.parameter("CHILD", "${ETL}/sales/load.ktr"),
                Shop.node("step", "Whole variable", "SimpleMapping", "<filename>${CHILD}</filename>"));
        MovePlan plan = move("sales/load.ktr", "sales/fill.ktr");
        assertEquals(List.of(), changes(plan));
        assertEquals(List.of("Unknown folder", "Unknown name", "Script", "Whole variable"), doubted(plan));
    }

    @Test
    void listsOtherUsesOfAMovedFilesFolder() {
        shop.transformation("read.ktr", "", Shop.reads("Archive", "zip:" + HERE + "/a.zip!/a.csv"));
        assertEquals(List.of("Archive"), doubted(move("read.ktr", "sales/read.ktr")));
        assertEquals(List.of(), doubted(move("read.ktr", "unzip.ktr")));
    }

    @Test
    void keepsEncodingAndLineEnds() throws IOException {
        String job = "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\r\n<job><!-- \u00e9 --><entries>\r\n"
                + Shop.calls("Caf\u00e9", "sales/load.ktr").replace("\n", "\r\n") + "</entries></job>";
        Files.writeString(shop.root().resolve("main.kjb"), job, StandardCharsets.ISO_8859_1);
        assertEquals(
                job.replace("load.ktr", "fill.ktr"),
                new String(
                        move("sales/load.ktr", "sales/fill.ktr")
                                .rewrites()
                                .getFirst()
                                .after(),
                        StandardCharsets.ISO_8859_1));
    }
}
