package org.samovar.tests.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

class FileNamesTest extends OnLoopback {
    @ParameterizedTest
    @ValueSource(strings = {"sftp", "ftp"})
    void writesAndAppends(String scheme) throws Exception {
        String name = address(scheme) + "/new/a b";
        run(writing(column("n", "1"), name, "")).succeeded();
        run(writing(column("n", "2"), name, "")).succeeded();
        run(writing(column("n", "3"), name, tags("append", "Y"))).succeeded();
        assertEquals(Map.of("new/a b", "n\n2\n3\n"), files(served));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sftp", "ftp"})
    void aFailedRunACutOrAPreviewLeavesTheOldFile(String scheme) throws Exception {
        write(served.resolve("a"), "old");
        String name = address(scheme) + "/a";
        Ktr aborting = column("n", "1");
        writing(aborting, name, "");
        assertFalse(run(aborting.step("abort", "Abort", tags("abort_option", "ABORT_WITH_ERROR"))
                        .hops("net", "abort")
                        .saveIn(work))
                .result()
                .succeeded());
        assertEquals(Map.of("a", "old"), files(served));
        fault.set(Fault.Kind.CUT);
        assertFails(writing(column("n", LARGE), name, tags("append", "Y")), "was not uploaded");
        fault.set(Fault.Kind.NONE);
        options.discardOutputFiles();
        run(writing(column("n", "1"), name, "")).succeeded();
        assertEquals("old", files(served).get("a"));
    }

    @Test
    void twoStepsDoNotOverwriteEachOther() throws Exception {
        String settings = "<file>" + tags("name", address("sftp") + "/a") + "</file>";
        assertFails(
                column("n", "1", "2")
                        .step("net", "TextFileOutput", settings)
                        .copies(2)
                        .hops("in", "net")
                        .saveIn(work),
                "writes the same file");
        assertEquals(Map.of(), files(served));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sftp", "ftp"})
    void listedNamesHideThePasswordAndStillOpen(String scheme) throws Exception {
        write(served.resolve("in/a%20.txt"), "1");
        write(served.resolve("in/below/b.txt"), "2");
        write(served.resolve("in/c.csv"), "3");
        Ktr ktr = new Ktr()
                .step(
                        "names",
                        "GetFileNames",
                        "<file>"
                                + tags(
                                        "name",
                                        address(scheme) + "/in",
                                        "filemask",
                                        ".*txt",
                                        "exclude_filemask",
                                        "",
                                        "file_required",
                                        "Y",
                                        "include_subfolders",
                                        "Y")
                                + "</file>")
                .step(
                        "net",
                        "CsvInput",
                        tags("filename_field", "filename", "separator", ";", "header", "N")
                                + "<fields><field><name>line</name><type>String</type></field></fields>")
                .hops("names", "net");
        Trial trial = run(ktr.saveIn(work)).succeeded();
        assertEquals(List.of(List.of("1"), List.of("2")), trial.rows("net"));
        String listed = trial.rows("names").get(1).get(0).toString();
        assertEquals(address(scheme).replace(password, "***") + "/in/below/b.txt", listed);
        assertFalse(run(reading(listed)).result().succeeded());
    }

    @ParameterizedTest
    @ValueSource(strings = {"sftp", "ftp", "https"})
    void readsInsideArchivesAndTellsOfAMissingFile(String scheme) throws Exception {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(served.resolve("a.zip")))) {
            zip.putNextEntry(new ZipEntry("b.csv"));
            zip.write('1');
        }
        try (OutputStream gzip = new GZIPOutputStream(Files.newOutputStream(served.resolve("c.csv.gz")))) {
            gzip.write('2');
        }
        assertEquals(
                List.of(List.of("1")),
                run(reading("zip:" + address(scheme) + "/a.zip!/b.csv"))
                        .succeeded()
                        .rows("net"));
        assertEquals(
                List.of(List.of("2")),
                run(reading("gz:" + address(scheme) + "/c.csv.gz!/c.csv"))
                        .succeeded()
                        .rows("net"));
        assertTrue(run(reading(address(scheme) + "/none"))
                .result()
                .errors()
                .toString()
                .contains("/none does not exist"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sftp", "ftp"})
    void fileEntriesWorkOnAServer(String scheme) throws Exception {
        write(served.resolve("in/a"), "1");
        write(served.resolve("old/below/b"), "2");
        String root = address(scheme);
        run(new Kjb()
                        .entry("folder", "CREATE_FOLDER", tags("foldername", root + "/x/y"))
                        .entry(
                                "move",
                                "MOVE_FILES",
                                "<fields><field>"
                                        + tags(
                                                "source_filefolder",
                                                root + "/in/a",
                                                "destination_filefolder",
                                                root + "/x/y")
                                        + "</field></fields>")
                        .entry(
                                "delete",
                                "DELETE_FOLDERS",
                                "<fields><field>" + tags("name", root + "/old") + "</field></fields>")
                        .saveIn(work))
                .succeeded();
        assertEquals(Map.of("x/y/a", "1"), files(served));
        assertFalse(Files.exists(served.resolve("old")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sftp", "ftp"})
    void keepsAFileThatIsMovedOntoItselfByAnotherAddress(String scheme) throws Exception {
        write(served.resolve("in/a"), "1");
        String paths = tags("source_filefolder", address(scheme) + "/in/a", "destination_filefolder", served + "/in");
        assertFails(
                entry(
                        "MOVE_FILES",
                        tags("iffileexists", "overwrite_file") + "<fields><field>" + paths + "</field></fields>"),
                "are the same file");
        assertEquals(Map.of("in/a", "1"), files(served));
    }

    @Test
    void deletingAFolderFollowsNoLink() throws Exception {
        write(served.resolve("kept/a"), "1");
        Files.createSymbolicLink(Files.createDirectory(served.resolve("old")).resolve("link"), Path.of("../kept"));
        run(entry("DELETE_FOLDERS", "<fields><field>" + tags("name", address("sftp") + "/old") + "</field></fields>"))
                .succeeded();
        assertEquals(Map.of("kept/a", "1"), files(served));
    }

    @Test
    void aWebAddressIsOnlyReadAndItsTokenIsSentButNotShown() throws Exception {
        write(served.resolve("a b"), "1");
        assertEquals(
                List.of(List.of("1")),
                run(reading(web().url("/a b?page=2&token=lrus-1"))).succeeded().rows("net"));
        assertEquals(Set.of("GET /a%20b?page=2&token=lrus-1"), Set.copyOf(web().requests()));
        assertTrue(run(reading(web().url("/none?page=2&token=lrus-1"))).log().contains("/none?page=2&token=***"));
        assertTrue(run(writing(column("n", "1"), web().url("/a"), "")).log().contains("can only be read"));
        variables.put("SAMOVAR_TRUST_STORE", "");
        assertTrue(run(reading(web().url("/a b"))).log().contains("certificate is not accepted"));
    }

    @Test
    void aJobRunsAChildFromAServer() throws Exception {
        write(served.resolve("lines"), "1");
        Files.move(reading("${Internal.Transformation.Filename.Directory}/lines"), served.resolve("child.ktr"));
        Trial trial = run(entry("TRANS", tags("filename", address("sftp") + "/child.ktr")))
                .succeeded();
        assertEquals(1, trial.result().steps().get(0).written());
    }
}
