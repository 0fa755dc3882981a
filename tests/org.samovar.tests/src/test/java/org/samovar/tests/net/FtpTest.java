package org.samovar.tests.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.samovar.tests.kit.Trial;

class FtpTest extends OnLoopback {
    @Test
    void getsWithADateAndMovesOnTheServer() throws Exception {
        write(served.resolve("in/a b.csv"), "1");
        write(served.resolve("in/b.txt"), "2");
        Trial trial = run(get(tags(
                        "ftpdirectory",
                        "in",
                        "wildcard",
                        ".*csv",
                        "adddate",
                        "Y",
                        "AddDateBeforeExtension",
                        "Y",
                        "movefiles",
                        "Y",
                        "movetodirectory",
                        "../done",
                        "createmovefolder",
                        "Y")))
                .succeeded();
        assertTrue(
                files(local).toString().matches("\\{a b_\\d{8}\\.csv=1}"),
                files(local).toString());
        assertEquals(List.copyOf(files(local).keySet()), listedFiles(trial));
        assertEquals(1, trial.result().result().filesRetrieved());
        assertEquals(Set.of("done/a b.csv", "in/b.txt"), files(served).keySet());
    }

    @Test
    void skipsRenamesOrFailsAtAFileThatExists() throws Exception {
        write(served.resolve("a"), "new");
        write(served.resolve("b"), "new");
        write(local.resolve("a"), "old");
        String failing = tags("only_new", "Y", "ifFileExists", "ifFileExistsFail");
        assertFails(get(failing), "exists already");
        assertEquals(Map.of("a", "old"), files(local));
        assertTrue(run(get(failing + tags("success_condition", "success_when_at_least", "nr_limit", 1)))
                .log()
                .contains("[net] (result=[true])"));
        run(get(tags("only_new", "Y", "remove", "Y"))).succeeded();
        assertEquals(
                List.of(Map.of("a", "old", "b", "new"), Set.of("a", "b")),
                List.of(files(local), files(served).keySet()));
        run(get(tags("only_new", "Y", "ifFileExists", "ifFileExistsCreateUniq", "wildcard", "a")))
                .succeeded();
        assertTrue(
                files(local).toString().matches("\\{a=old, a\\d{8}_\\d{9}=new, b=new}"),
                files(local).toString());
    }

    @Test
    void convertsLineEndsOnlyInTextMode() throws Exception {
        write(served.resolve("a"), "1\r\n2\r\n");
        run(get(tags("binary", "Y"))).succeeded();
        assertEquals(Map.of("a", "1\r\n2\r\n"), files(local));
        run(get("")).succeeded();
        assertEquals(Map.of("a", "1\n2\n".replace("\n", System.lineSeparator())), files(local));
    }

    @Test
    void noticesACutThatTheServerOverlooks() throws Exception {
        write(served.resolve("a"), LARGE);
        ftp().overlooksCut = true;
        fault.set(Fault.Kind.CUT);
        assertFails(get(tags("binary", "Y", "remove", "Y")), "only " + Fault.AFTER_BYTES + " of its");
        assertEquals(
                List.of(Map.of(), Set.of("a")),
                List.of(files(local), files(served).keySet()));
    }

    @Test
    void aListedNameNeverLeadsOutOfTheTargetFolder() throws Exception {
        write(served.resolve("a"), "1");
        Path inner = Files.createDirectory(local.resolve("inner"));
        ftp().listing = "-rw-r--r-- 1 ann ann 1 Jan  1  2020 ../a\r\n";
        assertFails(entry("FTP", ftpLogin() + tags("targetdirectory", inner)), "not a plain file name");
        assertFails(
                entry(
                        "COPY_FILES",
                        "<fields><field>"
                                + tags("source_filefolder", address("ftp") + "/", "destination_filefolder", inner)
                                + "</field></fields>"),
                "not a plain file name");
        assertEquals(Map.of(), files(local));
    }

    @Test
    void aListingThatFailsOrIsNotUnderstoodIsNoEmptyFolder() throws Exception {
        ftp().listing = "total 1\r\nsomething else\r\n";
        assertFails(get(""), "'something else' of its listing");
        ftp().forbidden = "LIST";
        assertFails(get(""), "550 Not allowed");
    }

    @Test
    void aNameAddsNoCommand() throws Exception {
        write(served.resolve("a"), "1");
        assertFails(get(tags("ftpdirectory", "/\r\nDELE a")), "holds a line break");
        assertEquals(Set.of("a"), files(served).keySet());
    }

    @Test
    void putsOnlyNewFilesAndInPlaceWhereItMayNotRename() throws Exception {
        write(served.resolve("a"), "old");
        write(local.resolve("a"), "new");
        write(local.resolve("b"), "new");
        ftp().forbidden = "RNFR";
        Path job = entry("FTP_PUT", ftpLogin() + tags("localDirectory", local, "only_new", "Y", "remove", "Y"));
        assertFails(job, "SAMOVAR_UPLOAD_IN_PLACE");
        assertEquals(Map.of("a", "old"), files(served));
        variables.put("SAMOVAR_UPLOAD_IN_PLACE", "Y");
        run(job).succeeded();
        assertEquals(
                List.of(Map.of("a", "old", "b", "new"), Set.of("a")),
                List.of(files(served), files(local).keySet()));
    }

    @Test
    void deletesNothingWithoutAWildcardAndRefusesFtps() throws Exception {
        write(served.resolve("a"), "1");
        run(entry("FTP_DELETE", ftpLogin())).succeeded();
        assertFalse(run(entry("FTP_DELETE", ftpLogin() + tags("protocol", "FTPS", "wildcard", ".*")))
                .result()
                .succeeded());
        assertEquals(Set.of("a"), files(served).keySet());
    }

    private Path get(String settings) throws Exception {
        return entry("FTP", ftpLogin() + tags("targetdirectory", local) + settings);
    }
}
