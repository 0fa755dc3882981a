package org.samovar.tests.engine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Engine;
import org.samovar.engine.Inspection;
import org.samovar.engine.RunOptions;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

/** What the engine tells of a file without running it. */
class InspectionTest {
    private static final String BY_CITY = "<fields><field><name>city</name><ascending>Y</ascending></field></fields>";
    private static final String PER_CITY = "<group><field><name>city</name></field></group>";

    @TempDir
    Path folder;

    private final Ktr ktr =
            new Ktr().rows("in", Schema.of(Field.of("city", ValueType.STRING)), List.of(List.of("Oslo")));

    private Inspection inspect(Path file) throws IOException {
        try (Engine engine = new Engine()) {
            return engine.inspect(engine.load(file), new RunOptions());
        }
    }

    private List<String> findings(Path file) throws IOException {
        return inspect(file).findings().stream()
                .map(each -> each.node() + (each.isError() ? " error: " : " warning: ") + each.message())
                .toList();
    }

    @Test
    void followsFieldsAndWritesNothing() throws IOException {
        Path file = ktr.step(
                        "number",
                        "Sequence",
                        "<valuename>n</valuename><use_counter>Y</use_counter>"
                                + "<start_at>1</start_at><increment_by>1</increment_by><max_value>9</max_value>")
                .step("out", "TextFileOutput", "<file>" + Ktr.tag("name", folder.resolve("out")) + "</file>")
                .hops("in", "number", "out")
                .saveIn(folder);
        Inspection.Fields fields = inspect(file).fieldsOf("number");
        assertEquals(List.of("city"), fields.input().names());
        assertEquals(List.of("city", "n"), fields.output().names());
        assertArrayEquals(new String[] {"main.ktr"}, folder.toFile().list());
    }

    @Test
    void warnsOfUnsortedRowsUntilTheyAreSorted() throws IOException {
        ktr.step("unsorted", "GroupBy", PER_CITY).hops("in", "unsorted");
        ktr.step("sort", "SortRows", BY_CITY)
                .step("sorted", "GroupBy", PER_CITY)
                .hops("in", "sort", "sorted");
        assertEquals(
                List.of("unsorted warning: The rows must be sorted by city, but no step before sorts them so."),
                findings(ktr.saveIn(folder)));
    }

    @Test
    void blamesOnlyTheFirstStepThatItCannotFollow() throws IOException {
        ktr.step("strange", "NoSuchType", "")
                .step("sort", "SortRows", BY_CITY.replace("city", "town"))
                .hops("in", "strange", "sort");
        assertEquals(List.of("strange error: Its type, NoSuchType, is unknown."), findings(ktr.saveIn(folder)));
    }

    @Test
    void findsADanglingHop() throws IOException {
        assertEquals(
                List.of("in warning: A hop leads to something that does not exist."),
                findings(ktr.hops("in", "gone").saveIn(folder)));
    }

    @Test
    void findsAMissingChildUnlessARunWillNameIt() throws IOException {
        Path job = Files.writeString(folder.resolve("job.kjb"), """
            <job><name>job</name><entries>
            <entry><name>start</name><type>SPECIAL</type><start>Y</start></entry>
            <entry><name>fixed</name><type>TRANS</type><filename>${Internal.Entry.Current.Directory}/main.ktr</filename></entry>
            <entry><name>chosen</name><type>TRANS</type><filename>${SET_LATER}.ktr</filename></entry>
            </entries><hops>
            <hop><from>start</from><to>fixed</to></hop><hop><from>fixed</from><to>chosen</to></hop>
            </hops></job>""");
        String unset = "chosen \\w+: The variable SET_LATER is not set.*";
        assertLinesMatch(List.of("fixed error: .*main.ktr.*", unset), findings(job));
        ktr.saveIn(folder);
        assertLinesMatch(List.of(unset), findings(job));
    }

    @Test
    void followsFieldsThroughAMapping() throws IOException {
        Ktr child = new Ktr()
                .step("in", "MappingInput", "")
                .step("add", "Constant", "<fields><field><name>land</name><type>String</type></field></fields>")
                .step("out", "MappingOutput", "")
                .hops("in", "add", "out");
        Path file = Files.writeString(folder.resolve("child.ktr"), child.xml());
        ktr.step("map", "SimpleMapping", Ktr.tag("filename", file))
                .step("next", "Dummy", "")
                .hops("in", "map", "next");
        Inspection found = inspect(ktr.saveIn(folder));
        assertEquals(
                found.fieldsOf("in")
                        .output()
                        .plus(Field.of("land", ValueType.STRING))
                        .names(),
                found.fieldsOf("next").input().names());
        assertEquals(file, found.children().get("map").localPath().orElseThrow());
        Files.writeString(
                file, child.step("odd", "NoSuchType", "").hops("add", "odd").xml());
        assertLinesMatch(List.of("map error: In child.ktr, step 'odd': .*"), findings(ktr.saveIn(folder)));
    }

    @Test
    void aPreviewLeavesTheRealOutputAlone() throws IOException {
        Path output = Files.writeString(folder.resolve("out.txt"), "real");
        ktr.step("out", "TextFileOutput", "<file>" + Ktr.tag("name", output) + "<append>Y</append></file>")
                .hops("in", "out");
        Trial trial =
                Trial.run(ktr, folder, new RunOptions().discardOutputFiles()).succeeded();
        assertEquals(List.of(List.of("Oslo")), trial.rows("out"));
        assertEquals("real", Files.readString(output));
        assertEquals(Set.of("main.ktr", "out.txt"), Set.of(folder.toFile().list()));
    }
}
