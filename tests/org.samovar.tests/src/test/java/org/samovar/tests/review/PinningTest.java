package org.samovar.tests.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Ktr;
import org.w3c.dom.Document;

/** Tests that are pinned from a transformation pass until its meaning changes. */
class PinningTest {
    private static final Schema TEXT = Schema.of(Field.of("n", ValueType.STRING));

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void start() {
        project = new Project(folder);
    }

    @Test
    void aProjectIsTestedWithoutItsSourcesAndTargets() throws Exception {
        project.withSamples();
        for (String step :
                List.of("Shipped only", "Amount", "Find category", "Sum by category", "Write summary", "Show")) {
            project.pin("orders-summary.ktr", step, false, 5);
        }
        project.pin("orders-summary.ktr", "Find category", true, 5);
        PathUtils.deleteDirectory(folder.resolve("data"));
        PanRun.of("-test", folder.toString(), "-param:OUTPUT=" + folder.resolve("out"))
                .exits(0)
                .prints("7 of 7 tests passed");
        assertFalse(Files.exists(folder.resolve("out")) || Files.exists(folder.resolve("samovar")));

        project.edit("orders-summary.ktr", "MULTIPLY", "ADD");
        project.write("broken.datatest", "samovar data test 1\ntransformation gone.ktr\nexpect a\n");
        Path report = folder.resolve("results.xml");
        PanRun.of("-test=" + folder, "-junit=" + report)
                .exits(1)
                .prints("3 of 8 tests passed, 4 failed, 1 not run", "gone.ktr", "| 26.0 ", "| 10.5 ");
        Document xml =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(report.toFile());
        assertEquals(
                "8 4 1 8 4 broken",
                XPathFactory.newDefaultInstance()
                        .newXPath()
                        .evaluate(
                                "concat(/*/@tests, ' ', /*/@failures, ' ', /*/@errors, ' ', count(//testcase), ' ', count(//failure), ' ', //error/../@name)",
                                xml));
        PanRun.of("-test", "-file=" + folder.resolve("orders-summary.ktr"))
                .exits(1)
                .prints("3 of 7");
        PanRun.of("-test", "-file=" + folder.resolve("calendar.ktr")).exits(1).complains("There is no .datatest file");
    }

    @Test
    void aPinnedTestIsShortAndPlain() throws IOException, InterruptedException {
        assertEquals(
                """
                samovar data test 1
                transformation orders-summary.ktr
                zone UTC
                locale en-US

                input "Sum by category"
                  | category:String | orders:Integer | revenue:Number |
                """,
                project.withSamples()
                        .pin("orders-summary.ktr", "Largest first", true, 2)
                        .replaceAll("(?s)(?<=revenue:Number \\|\n).*", ""));
    }

    @Test
    void eachBranchAndErrorHopIsExpectedApart() throws IOException, InterruptedException {
        new Ktr()
                .rows("in", TEXT, List.of(List.of("1"), List.of("x"), List.of("7")))
                .step("parse", "SelectValues", "<fields><meta><name>n</name><type>Integer</type></meta></fields>")
                .step("bad", "Dummy", "")
                .step("split", "FilterRows", """
                        <send_true_to>big</send_true_to><send_false_to>all</send_false_to><compare><condition><leftvalue>n</leftvalue>
                        <function>&gt;</function><value><type>Integer</type><text>5</text></value></condition></compare>""")
                .step("big", "Dummy", "")
                .step("all", "Dummy", "")
                .hops("in", "parse", "split", "big", "all")
                .hops("split", "all")
                .errorHop("parse", "bad", "")
                .saveIn(folder);
        assertTrue(project.pin("main.ktr", "parse", false, 9)
                .contains("expect \"parse\" to \"bad\"\n  | n:String |\n  | x "));
        assertTrue(project.pin("main.ktr", "split", true, 9)
                .contains("expect \"split\" to \"big\"\n  | n:Integer |\n  | 7 "));
        assertTrue(
                project.pin("main.ktr", "bad", true, 9).contains("input \"parse\" to \"bad\"\n  | n:String |\n  | x "));
        assertTrue(project.pin("main.ktr", "all", false, 9).contains("expect \"all\" any-order"));
        project.test("""
                expect split to all
                | n:Integer |
                | 1 |
                expect split to big
                | n:Integer |
                | 7 |
                expect all any-order
                | n:Integer |
                | 7 |
                | 1 |
                """).exits(0);
        project.testAll().exits(0).prints("5 of 5");
        project.edit("main.ktr", "<text>5<", "<text>8<");
        project.testAll()
                .exits(1)
                .prints("3 of 5", "expect \"split\" to \"big\": Rows differ: 1 missing (-), 0 not expected (+).");
    }

    @Test
    void randomValuesAreLeftOpenAndEndlessSourcesCutShort() throws IOException, InterruptedException {
        new Ktr()
                .step("rows", "RowGenerator", "<limit>1000000000000</limit>")
                .step(
                        "random",
                        "RandomValue",
                        "<fields><field><name>r</name><type>random uuid4</type></field></fields>")
                .hops("rows", "random")
                .saveIn(folder);
        assertTrue(
                project.pin("main.ktr", "random", false, 2).endsWith("| r:String |\n  | *        |\n  | *        |\n"));
        project.testAll().exits(0);
        project.test("expect random\n").exits(1).prints("The run was ended after 1000 rows too many.");
        assertTrue(assertThrows(SamovarException.class, () -> project.pin("main.ktr", "rows", false, 2))
                .getMessage()
                .contains("too many"));
    }

    @Test
    void aStepThatMayReachOutsideIsPinnedUnlessItIsTheOneToTest() throws IOException, InterruptedException {
        new Ktr()
                .rows("in", TEXT, List.of(List.of("1")))
                .step("script", "ScriptValueMod", "<script>var separator = java.io.File.separator;</script>")
                .step("next", "Dummy", "")
                .hops("in", "script", "next")
                .saveIn(folder);
        assertTrue(project.pin("main.ktr", "next", false, 9).contains("en-US\n\ninput \"script\""));
        assertTrue(project.pin("main.ktr", "script", false, 9).contains("allow \"script\"\n\ninput \"in\""));
        project.testAll().exits(0).prints("2 of 2");
    }

    @Test
    void aSourceWithoutRowsKeepsItsFields() throws IOException, InterruptedException {
        new Ktr()
                .rows("in", TEXT, List.of())
                .step("next", "Dummy", "")
                .hops("in", "next")
                .saveIn(folder);
        assertTrue(project.pin("main.ktr", "next", false, 9).endsWith("expect \"next\"\n"));
        assertTrue(project.pin("main.ktr", "next", false, 9).contains("| n:String |"));
        project.testAll().exits(0);
    }
}
