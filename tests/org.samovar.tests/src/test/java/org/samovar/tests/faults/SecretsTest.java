package org.samovar.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.log.LogLevel;
import org.samovar.tests.kit.Jvm;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

class SecretsTest {
    private static final String SECRET = "hunter2-Zq9";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(value = LogLevel.class, names = "NOTHING", mode = EnumSource.Mode.EXCLUDE)
    void aPasswordShowsInNoLogOrErrorAndStaysInTheRows(LogLevel level) {
        Ktr ktr = new Ktr()
                .connection(connection("${PLAIN_NAME}"))
                .step(
                        "get",
                        "GetVariable",
                        "<fields><field><name>text</name><variable>${PLAIN_NAME}</variable><type>String</type></field></fields>")
                .step(
                        "show",
                        "WriteToLog",
                        "<loglevel>log_level_error</loglevel><logmessage>it is ${PLAIN_NAME}</logmessage>")
                .step("convert", "SelectValues", "<fields><meta><name>text</name><type>Integer</type></meta></fields>")
                .hops("get", "show", "convert");
        Trial trial = Trial.run(ktr, folder, new RunOptions().level(level).variables(Map.of("PLAIN_NAME", SECRET)));
        assertEquals(List.of(List.of(SECRET)), trial.rows("get"));
        assertTrue(trial.log().contains("it is ********"), trial::log);
        assertTrue(trial.result().errors().get(0).contains("********"), trial::log);
        assertFalse((trial.log() + trial.result().errors()).contains(SECRET), trial::log);
    }

    @Test
    void aJobMasksThemInItsLogFilesToo() throws IOException {
        new Ktr()
                .step("one", "RowGenerator", "<limit>1</limit>")
                .step(
                        "show",
                        "WriteToLog",
                        "<logmessage>${API_TOKEN} ${SORT_KEY} ${FTP_PASS} sftp://ann:in-an-address@host/</logmessage>")
                .hops("one", "show")
                .saveIn(folder);
        Path job = new Kjb()
                .parameter("FTP_PASS", "open")
                .entry(
                        "set",
                        "SET_VARIABLES",
                        "<fields><field><variable_name>API_TOKEN</variable_name>" + Ktr.tag("variable_value", SECRET)
                                + "</field></fields>")
                .entry(
                        "run",
                        "TRANS",
                        Ktr.tag("filename", folder.resolve("main.ktr"))
                                + "<set_logfile>Y</set_logfile><loglevel>Rowlevel</loglevel><logext>log</logext>"
                                + Ktr.tag("logfile", folder.resolve("run")))
                .saveIn(folder);
        Trial trial = Trial.run(
                        job, new RunOptions().level(LogLevel.ROWLEVEL).variables(Map.of("SORT_KEY", "customer")))
                .succeeded();
        for (String log : List.of(trial.log(), Files.readString(folder.resolve("run.log")))) {
            assertTrue(log.contains("******** customer ******** sftp://ann:********@host/"), log);
            assertFalse(log.contains(SECRET), log);
        }
    }

    @Test
    void aPasswordCanComeFromAFileOrTheEnvironment() throws Exception {
        Files.writeString(folder.resolve("secret"), SECRET + "\r\n");
        String url = "jdbc:h2:" + folder.resolve("data");
        DriverManager.getConnection(url, "ann", SECRET).close();
        assertEquals(
                1,
                Trial.run(query("${file:${DIR}/secret}"), folder, new RunOptions())
                        .succeeded()
                        .rows("ask")
                        .size());
        Trial wrong = Trial.run(query("${file:${DIR}/main.ktr}"), folder, new RunOptions());
        assertEquals(RunResult.Outcome.REFUSED, wrong.result().outcome());

        List<String> command = Jvm.command(query("${DB}").saveIn(folder), "-DDB=${env:THE_PASSWORD}");
        try (Jvm pan = new Jvm(command, Map.of("THE_PASSWORD", SECRET), folder.resolve("log"))) {
            assertEquals(0, pan.awaitExit(), pan.log());
        }
        Trial unset = Trial.run(query("${env:THE_PASSWORD}"), folder, new RunOptions());
        assertTrue(unset.log().contains("THE_PASSWORD, which is not set"), unset::log);
    }

    @Test
    void noOtherTextReadsFilesThatWay() throws IOException {
        String reference = "${file:" + Files.writeString(folder.resolve("secret"), SECRET) + "}";
        Ktr ktr = new Ktr()
                .step(
                        "get",
                        "GetVariable",
                        "<fields><field><name>text</name>" + Ktr.tag("variable", reference)
                                + "<type>String</type></field></fields>");
        assertEquals(
                List.of(List.of(reference)),
                Trial.run(ktr, folder, new RunOptions()).rows("get"));
    }

    private Ktr query(String password) {
        return new Ktr()
                .connection(connection(password))
                .step("ask", "TableInput", "<connection>db</connection><sql>SELECT 1</sql>");
    }

    private String connection(String password) {
        return "<connection><name>db</name><type>H2</type><username>ann</username>"
                + Ktr.tag("database", folder.resolve("data")) + Ktr.tag("password", password) + "</connection>";
    }
}
