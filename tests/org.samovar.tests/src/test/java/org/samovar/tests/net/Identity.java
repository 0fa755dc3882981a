package org.samovar.tests.net;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.Future;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A self-signed certificate for 127.0.0.1, and not for localhost. */
final class Identity {
    private static final String PASSWORD = "changeit";
    private static final Future<KeyStore> STORE = Servers.inBackground(Identity::generate);

    private Identity() {}

    static SSLContext ofServer() throws Exception {
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(STORE.get(), PASSWORD.toCharArray());
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), null, null);
        return context;
    }

    static Path savePem(Path file) throws Exception {
        return Files.writeString(
                file,
                "-----BEGIN CERTIFICATE-----\n"
                        + Base64.getMimeEncoder()
                                .encodeToString(
                                        STORE.get().getCertificate("server").getEncoded())
                        + "\n-----END CERTIFICATE-----\n");
    }

    static Path saveJks(Path file, String password) throws Exception {
        KeyStore trusted = KeyStore.getInstance("JKS");
        trusted.load(null, null);
        trusted.setCertificateEntry("server", STORE.get().getCertificate("server"));
        try (OutputStream out = Files.newOutputStream(file)) {
            trusted.store(out, password.toCharArray());
        }
        return file;
    }

    private static KeyStore generate() throws Exception {
        Path file = Files.createTempDirectory("identity").resolve("server.p12");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                file.toString(),
                "-storepass",
                PASSWORD));
        command.addAll(List.of("-genkeypair -alias server -keyalg EC -dname CN=test -ext san=ip:127.0.0.1".split(" ")));
        assertEquals(0, new ProcessBuilder(command).start().waitFor());
        KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
        Files.delete(file);
        Files.delete(file.getParent());
        return store;
    }
}
