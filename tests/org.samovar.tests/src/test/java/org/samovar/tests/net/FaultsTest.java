package org.samovar.tests.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jakarta.mail.Multipart;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Passwords;
import org.samovar.engine.Engine;
import org.samovar.engine.Run;
import org.samovar.engine.RunResult;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;
import org.samovar.tests.kit.Tunings;

/** Each step, entry and kind of file name moves a large file: whole, or else with a clear error and nothing lost. */
class FaultsTest extends OnLoopback {
    private static final String OLD = "old";

    /** Which way the file goes. */
    enum Way {
        INTO_FIELD,
        INTO_ROWS,
        DOWN,
        UP,
        BY_MAIL,
        AWAY
    }

    enum Use {
        REST(Way.INTO_FIELD),
        HTTP_CLIENT(Way.INTO_FIELD),
        HTTP_POST(Way.INTO_FIELD),
        HTTP_ENTRY(Way.DOWN),
        HTTP_ENTRY_IN_CHUNKS(Way.DOWN),
        MAIL_STEP(Way.BY_MAIL),
        MAIL_ENTRY(Way.BY_MAIL),
        SSH(Way.INTO_FIELD),
        SFTP_GET(Way.DOWN),
        SFTP_PUT(Way.UP),
        SFTP_PUT_STEP(Way.UP),
        FTP_GET(Way.DOWN),
        FTP_GET_ACTIVE(Way.DOWN),
        FTP_PUT(Way.UP),
        FTP_DELETE(Way.AWAY),
        READ_HTTP(Way.INTO_ROWS),
        READ_HTTPS(Way.INTO_ROWS),
        READ_SFTP(Way.INTO_ROWS),
        READ_FTP(Way.INTO_ROWS),
        WRITE_SFTP(Way.UP),
        WRITE_FTP(Way.UP);

        private final Way way;

        Use(Way way) {
            this.way = way;
        }
    }

    @ParameterizedTest
    @EnumSource
    void succeeds(Use use) throws Exception {
        Trial trial = run(prepare(use)).succeeded();
        switch (use.way) {
            case INTO_FIELD ->
                assertEquals(
                        LARGE.strip(),
                        trial.rows("net")
                                .get(0)
                                .get(trial.schema("net").indexOf("answer"))
                                .toString()
                                .strip());
            case INTO_ROWS -> assertEquals(LARGE.lines().map(List::of).toList(), trial.rows("net"));
            case DOWN -> assertEquals(Map.of("data", LARGE), files(local));
            case UP -> assertEquals(List.of(Map.of("data", LARGE), Map.of()), List.of(files(served), files(local)));
            case AWAY -> assertEquals(Map.of(), files(served));
            case BY_MAIL -> {
                Multipart parts = mail(MailServer.Kind.TLS).inbox.get(0).parts();
                assertEquals(
                        LARGE,
                        new String(parts.getBodyPart(1).getInputStream().readAllBytes(), StandardCharsets.UTF_8));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void isRefused(Use use) throws Exception {
        password = "lrus-wrong";
        Path file = prepare(use);
        if (use == Use.REST) {
            assertEquals(401L, run(file).succeeded().rows("net").get(0).get(2));
            return;
        }
        RunResult result = run(file).result();
        assertEquals(use == Use.SSH ? RunResult.Outcome.REFUSED : RunResult.Outcome.FAILED, result.outcome());
        String errors = result.errors().toString();
        assertTrue(errors.matches("(?s).*(status 401|535 |530 |accepts neither).*"), errors);
        assertNothingLost(use);
    }

    @ParameterizedTest
    @EnumSource
    void timesOut(Use use) throws Exception {
        fault.set(Fault.Kind.STALL);
        variables.put("SAMOVAR_NETWORK_TIMEOUT_MS", "1500");
        assertFails(prepare(use), Servers.HOST, "silent for 1500 ms");
        fault.awaitStrike();
        assertNothingLost(use);
    }

    @ParameterizedTest
    @EnumSource
    void isCutHalfWay(Use use) throws Exception {
        fault.set(Fault.Kind.CUT);
        assertFails(prepare(use), "Cannot ", Servers.HOST);
        fault.awaitStrike();
        assertNothingLost(use);
    }

    /** The time-out is five minutes. */
    @ParameterizedTest
    @EnumSource
    void isCancelledWhileBlocked(Use use) throws Exception {
        fault.set(Fault.Kind.STALL);
        cancelAtTheFault(prepare(use));
        assertNothingLost(use);
    }

    /** Later batches go to a worker, which no interrupt reaches. */
    @Test
    void isCancelledWhileAWorkerWaitsForAFile() throws Exception {
        fault.set(Fault.Kind.STALL);
        write(served.resolve("data"), LARGE);
        List<List<String>> rows = new ArrayList<>(Collections.nCopies(
                5,
                List.of(
                        write(work.resolve("small"), "").toString(),
                        local.resolve("small").toString())));
        rows.add(3, List.of(address("sftp") + "/data", local.resolve("data").toString()));
        options.tuning(Tunings.all(work).stream()
                .filter(each -> each.threads() > 1 && each.batchRows() == 1)
                .findFirst()
                .orElseThrow());
        cancelAtTheFault(step(
                new Ktr()
                        .rows(
                                "in",
                                Schema.of(Field.of("from", ValueType.STRING), Field.of("to", ValueType.STRING)),
                                rows),
                "ProcessFiles",
                tags(
                        "sourcefilenamefield",
                        "from",
                        "targetfilenamefield",
                        "to",
                        "operation_type",
                        "copy",
                        "overwritetargetfile",
                        "Y")));
        assertEquals(Set.of("small"), files(local).keySet());
    }

    private void cancelAtTheFault(Path file) throws Exception {
        try (Engine engine = new Engine(Trial.STEPS, getClass().getClassLoader())) {
            Run run =
                    engine.start(engine.load(file), options.variables(variables).log((_, _, _) -> {}));
            fault.awaitStrike();
            run.cancel();
            assertEquals(
                    RunResult.Outcome.CANCELLED,
                    run.completion()
                            .toCompletableFuture()
                            .get(30, TimeUnit.SECONDS)
                            .outcome());
        }
    }

    private void assertNothingLost(Use use) throws Exception {
        if (use.way == Way.BY_MAIL) {
            assertEquals(List.of(), mail(MailServer.Kind.TLS).inbox);
        } else if (use.way == Way.UP) {
            assertEquals(
                    List.of(OLD, LARGE),
                    List.of(files(served).get("data"), files(local).get("data")));
        } else {
            assertEquals(
                    List.of(LARGE, Map.of("data", OLD)), List.of(files(served).get("data"), files(local)));
        }
    }

    private Path prepare(Use use) throws Exception {
        boolean sends = use.way == Way.UP || use.way == Way.BY_MAIL;
        Path data = write(local.resolve("data"), sends ? LARGE : OLD);
        write(served.resolve("data"), sends ? OLD : LARGE);
        String get = tags("targetdirectory", local, "remove", "Y", "binary", "Y");
        String put = tags("localdirectory", local, "remove", "Y", "binary", "Y");
        String scheme = use.name().replaceFirst(".*_", "").toLowerCase(Locale.ROOT);
        return switch (use) {
            case REST -> httpStep("Rest");
            case HTTP_CLIENT -> httpStep("HTTP");
            case HTTP_POST -> httpStep("HTTPPOST");
            case HTTP_ENTRY -> download(web().url("/private/data"), data);
            case HTTP_ENTRY_IN_CHUNKS -> download(web().plainUrl("/private/redirect?/chunked/data"), data);
            case MAIL_STEP, MAIL_ENTRY -> mailing(use, data);
            case SSH ->
                step(
                        row("command", "cat " + served.resolve("data")),
                        "SSH",
                        sftpLogin()
                                + tags(
                                        "dynamicCommandField",
                                        "Y",
                                        "commandfieldname",
                                        "command",
                                        "stdOutFieldName",
                                        "answer"));
            case SFTP_GET -> entry("SFTP", sftpLogin() + get);
            case SFTP_PUT -> entry("SFTPPUT", sftpLogin() + put);
            case SFTP_PUT_STEP ->
                step(
                        row("file", data, "folder", "/"),
                        "SFTPPut",
                        sftpLogin()
                                + tags(
                                        "sourceFileFieldName",
                                        "file",
                                        "remoteDirectoryFieldName",
                                        "folder",
                                        "aftersftpput",
                                        "delete"));
            case FTP_GET -> entry("FTP", ftpLogin() + get);
            case FTP_GET_ACTIVE -> entry("FTP", ftpLogin() + get + tags("active", "Y"));
            case FTP_PUT -> entry("FTP_PUT", ftpLogin() + put);
            case FTP_DELETE -> {
                write(served.resolve("a"), "");
                yield entry("FTP_DELETE", ftpLogin() + tags("wildcard", ".*"));
            }
            case READ_HTTP, READ_HTTPS, READ_SFTP, READ_FTP -> reading(address(scheme) + "/data");
            case WRITE_SFTP, WRITE_FTP ->
                step(
                        row("from", data, "to", address(scheme) + "/data"),
                        "ProcessFiles",
                        tags(
                                "sourcefilenamefield",
                                "from",
                                "targetfilenamefield",
                                "to",
                                "operation_type",
                                "move",
                                "overwritetargetfile",
                                "Y"));
        };
    }

    private Path download(String url, Path target) throws IOException {
        return entry(
                "HTTP", tags("url", url, "targetfilename", target, "username", Servers.USER, "password", password));
    }

    private Path httpStep(String type) throws Exception {
        return step(
                row("id", 1),
                type,
                tags("url", web().url("/private/data"), "httpLogin", Servers.USER, "httpPassword", password)
                        + "<result>" + tags("name", "answer", "code", "status") + "</result>");
    }

    private Path mailing(Use use, Path data) throws Exception {
        int port = mail(MailServer.Kind.TLS).relay.port();
        String secured = tags("use_auth", "Y", "use_secure_auth", "Y", "secureconnectiontype", "TLS");
        if (use == Use.MAIL_STEP) {
            return step(
                    row(
                            "to",
                            "bo@example.com",
                            "host",
                            Servers.HOST,
                            "port",
                            port,
                            "user",
                            Servers.USER,
                            "secret",
                            password),
                    "Mail",
                    secured
                            + tags(
                                    "server",
                                    "host",
                                    "port",
                                    "port",
                                    "destination",
                                    "to",
                                    "replyto",
                                    "to",
                                    "auth_user",
                                    "user",
                                    "auth_password",
                                    Passwords.obfuscate("secret"),
                                    "sourcefilefoldername",
                                    data));
        }
        return new Kjb()
                .entry("list", "ADD_RESULT_FILENAMES", "<fields><field>" + tags("name", data) + "</field></fields>")
                .entry(
                        "net",
                        "MAIL",
                        secured
                                + tags(
                                        "server",
                                        Servers.HOST,
                                        "port",
                                        port,
                                        "destination",
                                        "bo@example.com",
                                        "replyto",
                                        "ann@example.com",
                                        "auth_user",
                                        Servers.USER,
                                        "auth_password",
                                        password,
                                        "include_files",
                                        "Y")
                                + "<filetypes><filetype>GENERAL</filetype></filetypes>")
                .saveIn(work);
    }
}
