package org.samovar.tests.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Passwords;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

class HttpTest extends OnLoopback {
    private static final String RESULT = "<result><name>body</name><code>status</code></result>";

    @Test
    void restSendsAllItsParts() throws Exception {
        write(served.resolve("a"), "Zo\u00eb");
        Trial trial = run(step(
                        row("how", "PATCH", "text", "{\"\u00e9\":1}", "value", "a b&c=d"),
                        "Rest",
                        tags(
                                        "url",
                                        web().url("/a?x=1"),
                                        "dynamicMethod",
                                        "Y",
                                        "methodFieldName",
                                        "how",
                                        "bodyField",
                                        "text",
                                        "applicationType",
                                        "JSON")
                                + "<headers><header><field>value</field><name>X-Note</name></header></headers>"
                                + "<parameters><parameter><field>value</field><name>q</name></parameter></parameters>"
                                + "<matrixParameters><matrixParameter><field>value</field><name>m</name></matrixParameter></matrixParameters>"
                                + "<result>"
                                + tags(
                                        "name",
                                        "body",
                                        "code",
                                        "status",
                                        "response_time",
                                        "time",
                                        "response_header",
                                        "headers")
                                + "</result>"))
                .succeeded();
        assertEquals(List.of("PATCH /a;m=a%20b%26c%3Dd?x=1&q=a+b%26c%3Dd {\"\u00e9\":1}"), web().requests());
        assertEquals(List.of("a b&c=d"), web().seen.get(0).headers().get("X-Note"));
        assertEquals(List.of("application/json"), web().seen.get(0).headers().get("Content-Type"));
        List<Object> row = trial.rows("net").get(0);
        assertEquals(List.of("Zo\u00eb", 200L), row.subList(3, 5));
        assertEquals(ValueType.INTEGER, trial.schema("net").field(5).type());
        assertTrue(
                row.get(6).toString().contains("\"Tag\":[\"a\",\"\\\"b\\\"\"]")
                        && row.get(6).toString().contains("\"text\\/plain\""),
                row.toString());
    }

    @Test
    void givesEachRowItsStatusOverOneConnection() throws Exception {
        write(served.resolve("a.json"), "\u00e9");
        Trial trial = run(step(
                        column("url", web().url("/a.json"), web().url("/none"), web().url("/gzip/a.json")),
                        "HTTP",
                        tags("urlInField", "Y", "urlField", "url") + RESULT))
                .succeeded();
        assertEquals(
                List.of(List.of("\u00e9", 200L), List.of("missing", 404L), List.of("\u00e9", 200L)),
                trial.rows("net").stream().map(row -> row.subList(1, 3)).toList());
        assertEquals(1, web().secure.connections());
    }

    @Test
    void getsWithParametersInTheChosenEncoding() throws Exception {
        write(served.resolve("a"), "\u00e9");
        String settings = tags("url", web().plainUrl("/a"))
                + "<lookup><arg><name>city</name><parameter>c</parameter></arg></lookup>" + RESULT;
        assertEquals(
                "\u00c3\u00a9",
                run(step(row("city", "K\u00f6ln #1"), "HTTP", settings))
                        .rows("net")
                        .get(0)
                        .get(1));
        assertEquals(
                "\u00e9",
                run(step(row("city", "x"), "HTTP", settings + tags("encoding", "UTF-8")))
                        .rows("net")
                        .get(0)
                        .get(1));
        assertEquals(List.of("GET /a?c=K%C3%B6ln+%231", "GET /a?c=x"), web().requests());
    }

    @Test
    void postsFormsFieldsAndFiles() throws Exception {
        String url = tags("url", web().url("/a"));
        String query = "<query><name>v</name><parameter>q</parameter></query>";
        run(step(row("v", "1 2"), "HTTPPOST", url + "<lookup>" + query + "</lookup>"))
                .succeeded();
        run(step(
                        row("v", "1 2"),
                        "HTTPPOST",
                        url + "<lookup><arg><name>v</name><parameter>f</parameter></arg>" + query + "</lookup>"))
                .succeeded();
        run(step(row("v", "<a/>"), "HTTPPOST", url + tags("requestEntity", "v")))
                .succeeded();
        run(step(
                        row("v", write(local.resolve("a"), "from a file")),
                        "HTTPPOST",
                        url + tags("requestEntity", "v", "postafile", "Y")))
                .succeeded();
        assertEquals(
                List.of("POST /a q=1+2", "POST /a?q=1+2 f=1+2", "POST /a <a/>", "POST /a from a file"),
                web().requests());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Rest", "HTTP", "HTTPPOST"})
    void aFieldAddsNoHeaderAndEndsTheRunBeforeTheNextRow(String type) throws Exception {
        assertFails(
                step(
                        column("v", "good", "a\r\nX-Added: 1", "later"),
                        type,
                        tags("url", web().url("/a"))
                                + "<headers><header><field>v</field><name>X-Note</name></header></headers><lookup>"
                                + (type.equals("HTTP")
                                        ? "<header><name>v</name><parameter>X-Note</parameter></header>"
                                        : "<arg><name>v</name><parameter>X-Note</parameter><header>Y</header></arg>")
                                + "</lookup>"),
                "X-Note holds a line break",
                "ow 2");
        assertEquals(1, web().seen.size());
    }

    @Test
    void neitherAUrlNorAVariableAddsAHeader() throws Exception {
        assertFails(
                step(
                        row("url", web().url("/a HTTP/1.1\r\nX-Added: 1")),
                        "Rest",
                        tags("urlInField", "Y", "urlField", "url")),
                "is not valid");
        variables.put("NOTE", "a\nX-Added: 1");
        assertFails(
                entry(
                        "HTTP",
                        tags("url", web().url("/a"), "targetfilename", local.resolve("a")) + "<headers><header>"
                                + tags("header_name", "X-Note", "header_value", "${NOTE}") + "</header></headers>"),
                "holds a line break");
        assertEquals(List.of(), web().seen);
    }

    @Test
    void aFailedRowTakesTheErrorHop() throws Exception {
        Ktr ktr = column("url", web().url("/private/a?token=lrus-1"), "no address", web().url("/b"))
                .step("net", "HTTP", tags("urlInField", "Y", "urlField", "url") + RESULT)
                .step("good", "Dummy", "")
                .step("bad", "Dummy", "")
                .hops("in", "net", "good")
                .errorHop("net", "bad", tags("codes_valuename", "code"));
        Trial trial = run(ktr.saveIn(work)).succeeded();
        assertEquals(
                List.of("HTTP001", "HTTP001"),
                trial.rows("bad").stream().map(row -> row.get(1)).toList());
        assertEquals(List.of(List.of(web().url("/b"), "missing", 404L)), trial.rows("good"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Rest", "HTTP", "HTTPPOST"})
    void refusesACertificateForAnotherHostOrFromAStranger(String type) throws Exception {
        assertFails(
                step(row("id", 1), type, tags("url", web().url("/a").replace(Servers.HOST, "localhost"))),
                "certificate is not accepted");
        variables.put("SAMOVAR_TRUST_STORE", "");
        assertFails(
                step(row("id", 1), type, tags("url", web().url("/a"))),
                "certificate is not accepted",
                "SAMOVAR_TRUST_STORE");
        assertEquals(List.of(), web().seen);
    }

    @Test
    void restHasATrustStoreOfItsOwn() throws Exception {
        variables.put("SAMOVAR_TRUST_STORE", "");
        String store =
                tags("url", web().url("/a"), "trustStoreFile", Identity.saveJks(work.resolve("own.jks"), "lrus-store"));
        run(step(row("id", 1), "Rest", store + tags("trustStorePassword", Passwords.obfuscate("lrus-store"))))
                .succeeded();
        assertFails(
                step(row("id", 1), "Rest", store + tags("trustStorePassword", "lrus-wrong")),
                "Cannot use the trust store");
    }

    @Test
    void tellsOfAPortThatTakesNoConnection() throws Exception {
        try (Socket reserved = new Socket()) {
            reserved.bind(new InetSocketAddress(Servers.LOOPBACK, 0));
            assertFails(
                    step(row("id", 1), "Rest", tags("url", "http://" + Servers.HOST + ":" + reserved.getLocalPort())),
                    "cannot be reached");
        }
    }

    @Test
    void aServerThatTakesNothingTimesOutByTheStepsOwnSetting() throws Exception {
        Path large = write(local.resolve("large"), LARGE.repeat(40));
        try (ServerSocket deaf = new ServerSocket(0, 1, Servers.LOOPBACK)) {
            assertFails(
                    step(
                            row("file", large),
                            "HTTPPOST",
                            tags(
                                    "url",
                                    "http://" + Servers.HOST + ":" + deaf.getLocalPort(),
                                    "requestEntity",
                                    "file",
                                    "postafile",
                                    "Y",
                                    "socketTimeout",
                                    300)),
                    "silent for 300 ms");
        }
    }

    @Test
    void aRedirectTakesNoLoginToAnotherHostAndNeverLeavesTls() throws Exception {
        String login = tags("httpLogin", Servers.USER, "httpPassword", password) + RESULT;
        String elsewhere = web().plainUrl("/private/a").replace(Servers.HOST, "localhost");
        assertEquals(
                401L,
                run(step(row("id", 1), "Rest", login + tags("url", web().plainUrl("/redirect?" + elsewhere))))
                        .rows("net")
                        .get(0)
                        .get(2));
        assertEquals(
                List.of(true, false),
                web().seen.stream()
                        .map(each -> each.headers().containsKey("Authorization"))
                        .toList());
        assertEquals(
                302L,
                run(step(row("id", 1), "Rest", login + tags("url", web().url("/redirect?" + web().plainUrl("/a")))))
                        .rows("net")
                        .get(0)
                        .get(2));
        assertEquals(
                302L,
                run(step(row("id", 1), "HTTPPOST", login + tags("url", web().url("/redirect?/a"))))
                        .rows("net")
                        .get(0)
                        .get(2));
    }

    @Test
    void goesThroughAProxyUnlessTheHostIsExcepted() throws Exception {
        write(served.resolve("a"), "text");
        String url = web().plainUrl("/a");
        run(step(
                        row("id", 1),
                        "HTTP",
                        tags(
                                "url",
                                url,
                                "proxyHost",
                                Servers.HOST,
                                "proxyPort",
                                web().plain.port())))
                .succeeded();
        String settings = tags(
                "url",
                url,
                "targetfilename",
                local.resolve("a"),
                "proxy_host",
                Servers.HOST,
                "proxy_port",
                web().plain.port());
        run(entry("HTTP", settings)).succeeded();
        run(entry("HTTP", settings + tags("non_proxy_hosts", "other|127.*"))).succeeded();
        assertEquals(List.of("GET " + url, "GET " + url, "GET /a"), web().requests());
    }

    @Test
    void aPreviewOnlyReads() throws Exception {
        options.discardOutputFiles();
        Trial trial = run(step(
                        column("how", "GET", "DELETE", "POST"),
                        "Rest",
                        tags("url", web().url("/a"), "dynamicMethod", "Y", "methodFieldName", "how") + RESULT))
                .succeeded();
        assertEquals(
                Arrays.asList(404L, null, null),
                trial.rows("net").stream().map(row -> row.get(2)).toList());
        variables.put("SAMOVAR_PREVIEW_POSTS", "Y");
        run(step(row("id", 1), "HTTPPOST", tags("url", web().url("/b")))).succeeded();
        assertEquals(List.of("GET /a", "POST /b"), web().requests());
    }

    @Test
    void theEntryAppendsPostsAndKeepsTheFileAtAnErrorStatus() throws Exception {
        write(served.resolve("a"), "new");
        Path target = write(local.resolve("a"), "old ");
        assertFails(entry("HTTP", tags("url", web().url("/none"), "targetfilename", target)), "status 404");
        Trial trial = run(entry(
                        "HTTP",
                        tags(
                                "url",
                                web().url("/a"),
                                "targetfilename",
                                target,
                                "file_appended",
                                "Y",
                                "uploadfilename",
                                write(work.resolve("form"), "x=1"))))
                .succeeded();
        assertEquals(Map.of("a", "old new"), files(local));
        assertEquals(List.of("a"), listedFiles(trial));
        assertEquals(List.of("GET /none", "POST /a x=1"), web().requests());
    }

    @Test
    void theEntryRunsForEachRow() throws Exception {
        write(served.resolve("a"), "text");
        run(entryAfterRows(
                        row("URL", web().url("/a"), "to", local.resolve("new/b")),
                        "HTTP",
                        tags(
                                "run_every_row",
                                "Y",
                                "dest_fieldname",
                                "to",
                                "date_time_added",
                                "Y",
                                "targetfilename_extension",
                                "txt")))
                .succeeded();
        assertTrue(
                files(local).toString().matches("\\{new/b_\\d{8}_\\d{6}\\.txt=text}"),
                files(local).toString());
    }
}
