package org.samovar.tests.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;

class CheckTest {
    @TempDir
    Path folder;

    @Test
    void runsNothing() {
        Path file = Transformations.writing(Transformations.numbers("1"), "numbers", folder.resolve("out"))
                .saveIn(folder);
        PanRun.of("-check", "-file=" + file).exits(0).prints("1 of 1 files can run");
        assertFalse(Files.exists(folder.resolve("out.txt")));
    }

    @Test
    void listsWhatIsUnsupportedEvenWhereFieldsAreUnknown() throws IOException {
        save("good.ktr", Transformations.numbers("1").xml());
        save(
                "sub/odd.KTR",
                new Ktr()
                        .step("odd", "NoSuchType", "")
                        .step(
                                "write",
                                "TextFileOutput",
                                "<file><name>out</name><servlet_output>Y</servlet_output></file>")
                        .hops("odd", "write")
                        .xml());
        save("broken.kjb", "<job>");
        check().exits(1)
                .prints(
                        "'odd': Its type, NoSuchType, is unknown.",
                        "servlet_output",
                        "broken.kjb cannot run",
                        "1 of 3 files can run");
    }

    @Test
    void followsChildrenAndBlamesTheirCallers() throws IOException {
        save(
                "child.ktr",
                new Ktr()
                        .step("odd", "NoSuchType", "")
                        .step("next", "Dummy", "")
                        .hops("odd", "next")
                        .xml());
        Path job = new Kjb().entry("load", "TRANS", named("child.ktr")).saveIn(folder);
        PanRun.of("-check", "-file=" + job).exits(1).prints("child.ktr, which cannot run", "0 of 2 files can run");
        new Kjb().entry("load", "TRANS", named("absent.ktr")).saveIn(folder);
        PanRun.of("-check", "-file=" + job).exits(1).prints("'load': The transformation was not found", "0 of 1 files");
    }

    @Test
    void passesOverEntriesThatNoHopReaches() throws IOException {
        new Kjb()
                .entry("done", "SUCCESS", "")
                .entry("odd", "NO_SUCH", "")
                .hops("START", ">", "done")
                .saveIn(folder);
        check().exits(0).prints("Note: 'odd'");
    }

    @Test
    void wantsEachVariableOfAFileNameSetSomewhere() throws IOException {
        Transformations.writing(Transformations.numbers("1"), "numbers", "${TARGET}/${STEM}")
                .saveIn(folder);
        check().exits(1).prints("The variable TARGET is set neither", "The variable STEM");
        save("my.properties", "STEM=out\n");
        new Kjb()
                .entry(
                        "set",
                        "SET_VARIABLES",
                        named("my.properties")
                                + "<fields><field><variable_name>TARGET</variable_name></field></fields>")
                .saveIn(folder);
        check().exits(0).prints("2 of 2 files can run");
    }

    @Test
    void callsNoDatabaseOrHost() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            String connection = "<connection><name>db</name><type>%s</type><server>127.0.0.1</server><port>"
                    + server.getLocalPort() + "</port></connection>";
            Ktr ktr = new Ktr()
                    .step("read", "TableInput", "<connection>db</connection><sql>SELECT 1</sql>")
                    .step("map", "Mapping", Ktr.tag("filename", "http://127.0.0.1:" + server.getLocalPort() + "/m.ktr"))
                    .hops("read", "map")
                    .connection(connection);
            save("read.ktr", ktr.xml().formatted("POSTGRESQL"));
            check().exits(0).prints("on a server");
            save("read.ktr", ktr.xml().formatted("ORACLE"));
            check().exits(1).prints("is not installed");
            server.setSoTimeout(1);
            assertThrows(SocketTimeoutException.class, server::accept);
        }
    }

    @Test
    void needsSomethingToCheck() {
        PanRun.of("-check").exits(7).complains("-check needs -file");
        check().exits(1).complains("no .ktr or .kjb file");
    }

    private PanRun check() {
        return PanRun.of("-check", "-file=" + folder);
    }

    private static String named(String file) {
        return Ktr.tag("filename", "${Internal.Entry.Current.Directory}/" + file);
    }

    private void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
