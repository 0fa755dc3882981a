package org.samovar.tests.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jakarta.mail.Multipart;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.samovar.tests.kit.Kjb;

class MailTest extends OnLoopback {
    private static final String TO = "bo@example.com";

    @Test
    void tellsOfAFailedEntryAndIsTrue() throws Exception {
        Path job = new Kjb()
                .entry("fails", "TRANS", tags("filename", local.resolve("none.ktr")))
                .entry(
                        "tell",
                        "MAIL",
                        server(MailServer.Kind.PLAIN, Servers.HOST)
                                + tags(
                                        "destination",
                                        TO + " cy@example.com",
                                        "destinationCc",
                                        "di@example.com",
                                        "destinationBCc",
                                        "ed@example.com",
                                        "replytoname",
                                        "Zo\u00eb, ETL",
                                        "subject",
                                        "Gr\u00fc\u00dfe",
                                        "comment",
                                        "Costs 5 \u20ac",
                                        "use_Priority",
                                        "Y",
                                        "priority",
                                        "low",
                                        "importance",
                                        "high",
                                        "contact_person",
                                        "Ann"))
                .saveIn(work);
        run(job).succeeded();
        assertEquals(List.of(TO, "cy@example.com", "di@example.com", "ed@example.com"), plain().recipients());
        MimeMessage message = plain().inbox.get(0).message();
        assertEquals("Gr\u00fc\u00dfe", message.getSubject());
        assertEquals("Zo\u00eb, ETL", ((InternetAddress) message.getFrom()[0]).getPersonal());
        assertEquals(
                Arrays.asList("3", "high", null),
                Arrays.asList(
                        message.getHeader("X-Priority", ""),
                        message.getHeader("Importance", ""),
                        message.getHeader("Bcc", "")));
        String text = text();
        assertTrue(
                text.startsWith("Costs 5 \u20ac") && text.contains("Errors: 1") && text.contains("Contact: Ann"), text);
    }

    @ParameterizedTest
    @EnumSource(names = {"TLS", "SSL"})
    void checksTheCertificate(MailServer.Kind kind) throws Exception {
        assertFails(entry("MAIL", server(kind, "localhost") + tags("destination", TO)), "certificate is not accepted");
        Path good = entry("MAIL", server(kind, Servers.HOST) + tags("destination", TO));
        run(good).succeeded();
        variables.put("SAMOVAR_TRUST_STORE", "");
        assertFails(good, "certificate is not accepted");
        assertEquals(List.of(TO), mail(kind).recipients());
    }

    @Test
    void neverFallsBackToPlainText() throws Exception {
        assertFails(
                entry(
                        "MAIL",
                        tags("use_secure_auth", "Y", "secureconnectiontype", "TLS", "destination", TO)
                                + server(MailServer.Kind.PLAIN, Servers.HOST)),
                "STARTTLS");
        assertEquals(List.of(), plain().inbox);
    }

    @Test
    void sendsNothingIfOneRecipientIsRefused() throws Exception {
        assertFails(
                entry(
                        "MAIL",
                        server(MailServer.Kind.PLAIN, Servers.HOST) + tags("destination", TO + ",nobody@example.com")),
                "nobody@example.com");
        assertEquals(List.of(), plain().inbox);
    }

    @Test
    void noFieldAddsAHeader() throws Exception {
        String added = "\r\nX-Added: 1";
        assertFails(rowMail(TO + added, "a", ""), "holds a line break");
        assertFails(rowMail("a\u010a@example.com", "a", ""), "is not valid");
        run(rowMail(
                        TO,
                        "a" + added,
                        tags(
                                "subject",
                                "text",
                                "replytoname",
                                "text",
                                "attachContentFromField",
                                "Y",
                                "attachContentField",
                                "text",
                                "attachContentFileNameField",
                                "text")))
                .succeeded();
        assertEquals(List.of(TO), plain().recipients());
        assertEquals("a X-Added: 1", plain().inbox.get(0).message().getSubject());
        assertEquals("a X-Added: 1", parts().getBodyPart(1).getFileName());
        assertFalse(new String(plain().inbox.get(0).data(), StandardCharsets.UTF_8).contains("\nX-Added"));
    }

    @Test
    void zipsTheMatchingFilesUnlessTheyAreSmall() throws Exception {
        write(local.resolve("a.csv"), "1");
        write(local.resolve("below/a.csv"), "2");
        write(local.resolve("b.txt"), "3");
        String settings = tags(
                "sourcefilefoldername",
                local,
                "sourcewildcard",
                ".*csv",
                "include_subfolders",
                "Y",
                "zip_files",
                "Y",
                "zip_name",
                "all.zip");
        run(rowMail(TO, "a", settings)).succeeded();
        assertEquals("all.zip", parts().getBodyPart(1).getFileName());
        try (ZipInputStream zip = new ZipInputStream(parts().getBodyPart(1).getInputStream())) {
            assertEquals(
                    Arrays.asList("a.csv", "2_a.csv", null),
                    Arrays.asList(
                            zip.getNextEntry().getName(), zip.getNextEntry().getName(), zip.getNextEntry()));
        }
        run(rowMail(TO, "a", settings + tags("zip_limit_size", 1))).succeeded();
        assertEquals(
                List.of(3, "a.csv"),
                List.of(parts().getCount(), parts().getBodyPart(2).getFileName()));
    }

    @Test
    void embedsImagesInHtml() throws Exception {
        run(rowMail(
                        TO,
                        "<img src='cid:logo'> \u20ac",
                        tags("comment", "text", "use_HTML", "Y") + "<embeddedimages><embeddedimage>"
                                + tags("image_name", write(local.resolve("logo.png"), "x"), "content_id", "logo")
                                + "</embeddedimage></embeddedimages>"))
                .succeeded();
        assertTrue(parts().getContentType().startsWith("multipart/related")
                && parts().getBodyPart(0).isMimeType("text/html"));
        assertEquals("<img src='cid:logo'> \u20ac", text().strip());
        assertEquals(
                List.of("<logo>", "image/png"),
                List.of(
                        parts().getBodyPart(1).getHeader("Content-ID")[0],
                        parts().getBodyPart(1).getContentType()));
    }

    @Test
    void sendsNothingWithoutItsAttachmentOrInAPreview() throws Exception {
        assertFails(
                rowMail(TO, "a", tags("sourcefilefoldername", local.resolve("none.csv"))), "none.csv does not exist");
        options.discardOutputFiles();
        assertEquals(1, run(rowMail(TO, "a", "")).succeeded().rows("net").size());
        assertEquals(0, plain().relay.connections());
    }

    private MailServer plain() throws Exception {
        return mail(MailServer.Kind.PLAIN);
    }

    /** Those of the latest mail. */
    private Multipart parts() throws Exception {
        return plain().inbox.get(plain().inbox.size() - 1).parts();
    }

    private String text() throws Exception {
        assertTrue(parts().getBodyPart(0).getContentType().endsWith("charset=UTF-8"));
        return new String(parts().getBodyPart(0).getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private String server(MailServer.Kind kind, String host) throws Exception {
        return tags("server", host, "port", mail(kind).relay.port(), "replyto", "ann@example.com")
                + (kind == MailServer.Kind.PLAIN
                        ? ""
                        : tags(
                                "use_secure_auth",
                                "Y",
                                "secureconnectiontype",
                                kind,
                                "use_auth",
                                "Y",
                                "auth_user",
                                Servers.USER,
                                "auth_password",
                                password));
    }

    private Path rowMail(String to, String text, String settings) throws Exception {
        return step(
                row(
                        "to",
                        to,
                        "from",
                        "ann@example.com",
                        "text",
                        text,
                        "host",
                        Servers.HOST,
                        "port",
                        plain().relay.port()),
                "Mail",
                tags("server", "host", "port", "port", "destination", "to", "replyto", "from") + settings);
    }
}
