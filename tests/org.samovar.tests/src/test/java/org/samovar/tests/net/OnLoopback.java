package org.samovar.tests.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Passwords;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.log.LogLevel;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

/** Runs steps and entries against servers that share one folder. Each starts on first use, and is trusted. */
abstract class OnLoopback {
    /** 20,000 different lines. */
    static final String LARGE = IntStream.range(0, 20_000)
            .mapToObj(line -> new UUID(line, line * 0x9E3779B97F4A7C15L) + "\n")
            .collect(Collectors.joining());

    @TempDir
    Path local;

    @TempDir
    Path served;

    @TempDir
    Path work;

    final Fault fault = new Fault();
    final Map<String, String> variables = new HashMap<>();
    final RunOptions options = new RunOptions().level(LogLevel.DEBUG);

    /** What the settings that are made here log in with. */
    String password = Servers.PASSWORD;

    private final Map<Object, Closeable> servers = new HashMap<>();

    @BeforeEach
    void trustServers() throws Exception {
        variables.put(
                "SAMOVAR_TRUST_STORE",
                Identity.savePem(work.resolve("trusted.pem")).toString());
        variables.put("SAMOVAR_KNOWN_HOSTS", work.resolve("known_hosts").toString());
    }

    @AfterEach
    void stopServers() throws IOException {
        fault.close();
        for (Closeable server : servers.values()) {
            server.close();
        }
    }

    WebServer web() throws Exception {
        return server("web", WebServer.class, () -> new WebServer(served, fault));
    }

    MailServer mail(MailServer.Kind kind) throws Exception {
        return server(kind, MailServer.class, () -> new MailServer(kind, fault));
    }

    FtpServer ftp() throws Exception {
        return server("ftp", FtpServer.class, () -> new FtpServer(served, fault));
    }

    SshServer ssh() throws Exception {
        return server("ssh", SshServer.class, () -> {
            SshServer server = new SshServer(served, fault);
            Files.writeString(work.resolve("known_hosts"), server.knownHostsLine(server.hostKey.getPublic()) + "\n");
            return server;
        });
    }

    /** Takes the name and the text of each tag in turn. */
    static String tags(Object... namesAndTexts) {
        StringBuilder xml = new StringBuilder();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            xml.append(Ktr.tag(namesAndTexts[i].toString(), namesAndTexts[i + 1]));
        }
        return xml.toString();
    }

    String sftpLogin() throws Exception {
        return login(ssh().relay.port());
    }

    String ftpLogin() throws Exception {
        return login(ftp().port()) + tags("timeout", 0);
    }

    /** The start of a file name on one of the servers. */
    String address(String scheme) throws Exception {
        int port = switch (scheme) {
            case "sftp" -> ssh().relay.port();
            case "ftp" -> ftp().port();
            case "http" -> web().plain.port();
            default -> web().secure.port();
        };
        return scheme + "://" + Servers.USER + ":" + password + "@" + Servers.HOST + ":" + port
                + (scheme.startsWith("http") ? "/private" : "");
    }

    /** A Data grid called "in" with one row of text, given as each field's name and value in turn. */
    static Ktr row(Object... namesAndValues) {
        List<Field> fields = new ArrayList<>();
        List<String> values = new ArrayList<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.add(Field.of(namesAndValues[i].toString(), ValueType.STRING));
            values.add(namesAndValues[i + 1].toString());
        }
        return new Ktr().rows("in", Schema.EMPTY.plus(fields), List.of(values));
    }

    /** A Data grid called "in" with one text field. */
    static Ktr column(String field, String... values) {
        return new Ktr()
                .rows(
                        "in",
                        Schema.of(Field.of(field, ValueType.STRING)),
                        Stream.of(values).map(List::of).toList());
    }

    /** Adds the step "net" after the step "in". */
    Path step(Ktr input, String type, String settings) {
        return input.step("net", type, settings).hops("in", "net").saveIn(work);
    }

    Path entry(String type, String settings) throws IOException {
        return new Kjb().entry("net", type, settings).saveIn(work);
    }

    /** An entry that is handed the rows of the step "in". */
    Path entryAfterRows(Ktr input, String type, String settings) throws IOException {
        Path rows = step(input, "RowsToResult", "");
        return new Kjb()
                .entry("rows", "TRANS", tags("filename", rows))
                .entry("net", type, settings)
                .saveIn(work);
    }

    /** Reads the lines of a file as the step "net". */
    Path reading(String name) {
        return new Ktr()
                .step(
                        "net",
                        "CsvInput",
                        tags("filename", name, "separator", ";", "header", "N")
                                + "<fields><field><name>line</name><type>String</type></field></fields>")
                .saveIn(work);
    }

    /** Writes the rows of the step "in". */
    Path writing(Ktr input, String name, String fileSettings) {
        return step(
                input,
                "TextFileOutput",
                tags("separator", ";", "header", "Y", "format", "UNIX", "create_parent_folder", "Y") + "<file>"
                        + tags("name", name) + fileSettings + "</file>");
    }

    /** No run may show the password, even at Debug level. */
    Trial run(Path file) {
        Trial trial = Trial.run(file, options.variables(variables));
        assertFalse(trial.log().contains("lrus-"), trial::log);
        return trial;
    }

    Trial assertFails(Path file, String... expected) {
        Trial trial = run(file);
        assertEquals(RunResult.Outcome.FAILED, trial.result().outcome(), trial::log);
        for (String text : expected) {
            assertTrue(
                    trial.result().errors().toString().contains(text),
                    () -> "No '" + text + "' in " + trial.result().errors());
        }
        return trial;
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** The files below a folder, with their texts. */
    static Map<String, String> files(Path folder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                texts.put(folder.relativize(file).toString(), Files.readString(file));
            }
        }
        return texts;
    }

    static List<String> listedFiles(Trial trial) {
        return trial.result().files().stream()
                .map(file -> file.location().name())
                .toList();
    }

    private String login(int port) {
        return tags(
                "servername",
                Servers.HOST,
                "serverport",
                port,
                "port",
                port,
                "username",
                Servers.USER,
                "password",
                Passwords.obfuscate(password));
    }

    private <T extends Closeable> T server(Object key, Class<T> type, Callable<T> starter) throws Exception {
        if (!servers.containsKey(key)) {
            servers.put(key, Servers.start(starter));
        }
        return type.cast(servers.get(key));
    }
}
