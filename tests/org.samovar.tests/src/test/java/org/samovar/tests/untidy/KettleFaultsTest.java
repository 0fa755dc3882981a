package org.samovar.tests.untidy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.engine.Engine;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.StepCounters;
import org.samovar.engine.Tuning;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;
import org.samovar.tests.kit.Tunings;

/** The faults of Kettle that a step case cannot show. */
class KettleFaultsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            StreamLookup | 30000 | <from>b</from><lookup><key><name>n</name><field>n</field></key></lookup>
            MergeJoin    | 30000 | <join_type>INNER</join_type><step1>a</step1><step2>b</step2><keys_1><key>n</key></keys_1><keys_2><key>n</key></keys_2>
            Append       | 60000 | <head_name>a</head_name><tail_name>b</tail_name>
            """)
    void finishesASplitThatRejoins(String step, int rows, String settings) {
        Ktr ktr = new Ktr()
                .step("many", "RowGenerator", "<limit>30000</limit>")
                .step(
                        "number",
                        "Sequence",
                        "<valuename>n</valuename><use_counter>Y</use_counter><start_at>1</start_at><increment_by>1</increment_by><max_value>99999</max_value>")
                .copyingRows()
                .step("a", "Dummy", "")
                .step("b", "SortRows", "<fields><field><name>n</name><ascending>Y</ascending></field></fields>")
                .step("join", step, settings)
                .hops("many", "number", "a", "join")
                .hops("number", "b", "join");
        for (Tuning tuning :
                List.of(Tunings.all(folder).get(0), Tunings.all(folder).get(3))) {
            assertEquals(
                    rows,
                    Trial.run(ktr, folder, new RunOptions().tuning(tuning))
                            .succeeded()
                            .rows("join")
                            .size());
        }
    }

    @Test
    void passesPositionalArgumentsOn() {
        Ktr ktr = new Ktr()
                .step(
                        "info",
                        "SystemInfo",
                        "<fields><field><name>first</name><type>command line argument 1</type></field></fields>")
                .step("say", "WriteToLog", "<loglevel>log_level_basic</loglevel>")
                .hops("info", "say");
        PanRun.of("-file=" + ktr.saveIn(folder), "-level=Basic", "March")
                .exits(0)
                .prints("say.0 - March");
    }

    @Test
    void findsABareNameBesideAJobInAnArchive() throws Exception {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("etl.zip")))) {
            zip.putNextEntry(new ZipEntry("jobs/main.kjb"));
            zip.write(new Kjb()
                    .entry("call", "TRANS", "<filename>load.ktr</filename>")
                    .xml()
                    .getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("jobs/load.ktr"));
            zip.write(new Ktr()
                    .step("three", "RowGenerator", "<limit>3</limit>")
                    .xml()
                    .getBytes(StandardCharsets.UTF_8));
        }
        try (Engine engine = new Engine(Trial.STEPS, getClass().getClassLoader())) {
            RunResult result =
                    engine.run(engine.load("zip:" + folder.resolve("etl.zip") + "!/jobs/main.kjb"), new RunOptions());
            assertEquals(
                    List.of("three"),
                    result.steps().stream().map(StepCounters::step).toList(),
                    result::toString);
        }
    }
}
