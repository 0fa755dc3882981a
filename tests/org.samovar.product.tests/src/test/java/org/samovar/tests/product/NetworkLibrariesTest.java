package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The network libraries are in the product, and load only when they are used. */
class NetworkLibrariesTest {
    @TempDir
    private Path work;

    /** A client has loaded its library by the time it finds that the port takes no connection. */
    @Test
    void eachClientGetsAsFarAsConnectingUnderBothLaunchers() throws Exception {
        Installation installation = Installation.copyInto(work);
        try (Socket reserved = new Socket()) {
            reserved.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0));
            String server = "127.0.0.1:" + reserved.getLocalPort();
            Files.writeString(
                    work.resolve("all.kjb"),
                    job(
                            "<type>HTTP</type><url>https://" + server + "/a</url><targetfilename>a</targetfilename>",
                            "<type>MAIL</type><server>127.0.0.1</server><port>" + reserved.getLocalPort()
                                    + "</port><replyto>a@example.com</replyto><destination>b@example.com</destination>",
                            "<type>FILE_EXISTS</type><filename>sftp://ann:x@" + server + "/a</filename>",
                            "<type>FILE_EXISTS</type><filename>ftp://" + server + "/a</filename>"));
            for (List<String> launcher : List.of(
                    List.of(installation.home().resolve("kitchen.sh").toString()),
                    installation.stockLauncher("kitchen"))) {
                String reason = ": the server cannot be reached";
                new Command(work, launcher)
                        .run("-file=all.kjb")
                        .exitedWith(1)
                        .printed("GET https://" + server + "/a" + reason)
                        .printed("mail through " + server + reason)
                        .printed("log in to ann@" + server + reason)
                        .printed("log in to " + server + reason);
            }
        }
    }

    @Test
    void aRunWithoutTheNetworkLoadsNone() throws Exception {
        Installation installation = Installation.copyInto(work);
        new Command(work, installation.stockLauncher("kitchen"))
                .with("JAVA_TOOL_OPTIONS", "-Xlog:class+load:file=classes.log")
                .run("-file=" + installation.home().resolve("samples/nightly.kjb"), "-param:OUTPUT=out")
                .exitedWith(0);
        String classes = Files.readString(work.resolve("classes.log"));
        assertTrue(classes.contains(" org.samovar.core.file.RemoteSchemes "));
        for (String library :
                List.of("org.samovar.net", "org.apache.hc", "org.apache.commons.net", "com.jcraft", "jakarta.mail")) {
            assertFalse(classes.contains(" " + library + "."), library);
        }
    }

    private static String job(String... entries) {
        StringBuilder xml = new StringBuilder(
                "<job><name>all</name><entries><entry><name>0</name><type>SPECIAL</type><start>Y</start></entry>");
        StringBuilder hops = new StringBuilder();
        for (int i = 1; i <= entries.length; i++) {
            xml.append("<entry><name>" + i + "</name>" + entries[i - 1] + "</entry>");
            hops.append("<hop><from>" + (i - 1) + "</from><to>" + i
                    + "</to><enabled>Y</enabled><unconditional>Y</unconditional></hop>");
        }
        return xml + "</entries><hops>" + hops + "</hops></job>";
    }
}
