package org.samovar.tests.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.jcraft.jsch.JSch;
import com.jcraft.jsch.KeyPair;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

class SshTest extends OnLoopback {
    @Test
    void anUnknownHostKeyIsRefusedUntilTheShownLineIsAdded() throws Exception {
        write(served.resolve("a"), "1");
        Path job = entry("SFTP", sftpLogin() + tags("targetdirectory", local));
        Files.delete(work.resolve("known_hosts"));
        assertFails(reading(address("sftp") + "/a"), ssh().fingerprint(), "is unknown");
        String error = assertFails(job, ssh().fingerprint(), "is unknown", "known_hosts", "SAMOVAR_KNOWN_HOSTS")
                .result()
                .errors()
                .get(0);
        assertEquals(Map.of(), files(local));
        write(work.resolve("known_hosts"), error.substring(error.lastIndexOf('\n') + 1));
        run(job).succeeded();
        assertEquals(Map.of("a", "1"), files(local));
    }

    @Test
    void aChangedHostKeyIsRefused() throws Exception {
        Path job = entry("SFTP", sftpLogin() + tags("targetdirectory", local));
        write(
                work.resolve("known_hosts"),
                ssh().knownHostsLine(SshServer.newKey().getPublic()));
        assertFails(job, ssh().fingerprint(), "differs from the one in");
    }

    @Test
    void logsInWithAKey() throws Exception {
        KeyPair pair = KeyPair.genKeyPair(new JSch(), KeyPair.ECDSA, 256);
        Path key = work.resolve("key");
        pair.writePrivateKey(key.toString(), "lrus-phrase".getBytes(StandardCharsets.UTF_8));
        ssh().userKey = pair.getKeyTypeString() + " " + Base64.getEncoder().encodeToString(pair.getPublicKeyBlob());
        write(served.resolve("a"), "1");
        password = "";
        String settings = sftpLogin()
                + tags("targetdirectory", local, "usekeyfilename", "Y", "keyfilename", key, "compression", "zlib");
        assertFails(entry("SFTP", settings + tags("keyfilepass", "lrus-wrong")), "passphrase");
        run(entry("SFTP", settings + tags("keyfilepass", "lrus-phrase"))).succeeded();
        assertEquals(Map.of("a", "1"), files(local));
        variables.putAll(Map.of(
                "vfs.sftp.identity." + Servers.HOST, key.toString(), "vfs.sftp.authkeypassphrase", "lrus-phrase"));
        assertEquals(
                List.of(List.of("1")),
                run(reading(address("sftp") + "/a")).succeeded().rows("net"));
    }

    @Test
    void getsAndRemovesOnlyWhatIsNamed() throws Exception {
        for (String name : List.of("*.csv", "a.csv", "b.txt", "below.csv/c.csv")) {
            write(served.resolve("in/" + name), name);
        }
        String settings =
                sftpLogin() + tags("sftpdirectory", "in", "targetdirectory", local.resolve("new"), "remove", "Y");
        assertFails(entry("SFTP", settings), "does not exist");
        run(entryAfterRows(
                        row("name", "*.csv"), "SFTP", settings + tags("createtargetfolder", "Y", "copyprevious", "Y")))
                .succeeded();
        assertEquals(Map.of("new/*.csv", "*.csv"), files(local));
        assertEquals(
                List.of("a.csv"),
                listedFiles(
                        run(entry("SFTP", settings + tags("wildcard", ".*csv"))).succeeded()));
        assertEquals(Set.of("in/b.txt", "in/below.csv/c.csv"), files(served).keySet());
        run(entry("FTP_DELETE", sftpLogin() + tags("protocol", "SFTP", "ftpdirectory", "/in", "wildcard", "b.*")))
                .succeeded();
        assertEquals(Set.of("in/below.csv/c.csv"), files(served).keySet());
    }

    @Test
    void putsIntoANewFolderAndMovesTheSource() throws Exception {
        write(local.resolve("a?.csv"), "1");
        write(local.resolve("b.txt"), "2");
        String settings = sftpLogin()
                + tags(
                        "localdirectory",
                        local,
                        "wildcard",
                        ".*csv",
                        "sftpdirectory",
                        "x/y",
                        "aftersftpput",
                        "move",
                        "destinationfolder",
                        local.resolve("sent"),
                        "createdestinationfolder",
                        "Y");
        assertFails(entry("SFTPPUT", settings), "no folder x/y");
        run(entry("SFTPPUT", settings + tags("createRemoteFolder", "Y"))).succeeded();
        assertEquals(Map.of("x/y/a?.csv", "1"), files(served));
        assertEquals(Set.of("b.txt", "sent/a?.csv"), files(local).keySet());
    }

    @Test
    void aReplacedFileKeepsItsPermissions() throws Exception {
        Path old = Files.setPosixFilePermissions(
                write(served.resolve("a"), "old"), PosixFilePermissions.fromString("rw-r-----"));
        Trial trial = run(entryAfterRows(
                        row("file", write(local.resolve("a"), "new")),
                        "SFTPPUT",
                        sftpLogin() + tags("copyprevious", "Y", "addFilenameResut", "Y")))
                .succeeded();
        assertEquals(Map.of("a", "new"), files(served));
        assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(old)));
        assertEquals(List.of("a"), listedFiles(trial));
    }

    @Test
    void anEmptyFolderIsAnErrorUnlessAllowed() throws Exception {
        assertFails(entry("SFTPPUT", sftpLogin() + tags("localdirectory", local)), "no file to send");
        run(entry("SFTPPUT", sftpLogin() + tags("localdirectory", local, "successWhenNoFile", "Y")))
                .succeeded();
    }

    @Test
    void theStepPutsAFieldButNotOutsideItsFolderOrInAPreview() throws Exception {
        String settings = sftpLogin()
                + tags(
                        "sourceFileFieldName",
                        "text",
                        "inputIsStream",
                        "Y",
                        "remoteDirectoryFieldName",
                        "folder",
                        "remoteFilenameFieldName",
                        "name",
                        "createRemoteFolder",
                        "Y");
        run(step(row("text", "\u00e9", "folder", "out", "name", "a"), "SFTPPut", settings))
                .succeeded();
        assertFails(
                step(row("text", "1", "folder", "out", "name", "../b"), "SFTPPut", settings), "not a plain file name");
        options.discardOutputFiles();
        run(step(row("text", "1", "folder", "out", "name", "c"), "SFTPPut", settings))
                .succeeded();
        assertEquals(Map.of("out/a", "\u00e9"), files(served));
    }

    @Test
    void aCommandMayBeSilentForLongerThanTheTimeOut() throws Exception {
        Path file = new Ktr()
                .step(
                        "net",
                        "SSH",
                        sftpLogin()
                                + tags(
                                        "command",
                                        "sleep 3; echo a; echo b; echo c >&2; exit 4",
                                        "timeOut",
                                        2,
                                        "stdOutFieldName",
                                        "out",
                                        "stdErrFieldName",
                                        "errors"))
                .saveIn(work);
        Trial trial = run(file).succeeded();
        assertEquals(List.of(List.of("a\nbc", true)), trial.rows("net"));
        assertTrue(trial.log().contains("exited with 4"), trial::log);
    }
}
