package org.samovar.net;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileSystems;
import org.samovar.core.file.RemoteFiles;
import org.samovar.core.variable.Passwords;
import org.samovar.core.variable.Variables;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.step.StepRun;

/** The rules for all connections, which variables set: how long to wait, and whom to trust. */
public final class Network {
    public static final String TIMEOUT = "SAMOVAR_NETWORK_TIMEOUT_MS";
    public static final String TRUST_STORE = "SAMOVAR_TRUST_STORE";
    public static final String KNOWN_HOSTS = "SAMOVAR_KNOWN_HOSTS";

    private static final int USUAL_TIMEOUT = 300_000;
    private static final int LONGEST_CONNECT = 30_000;

    private final Variables variables;
    private final Runnable stopCheck;

    /** The stop check throws once the run has stopped. */
    private Network(Variables variables, Runnable stopCheck) {
        this.variables = variables;
        this.stopCheck = stopCheck;
    }

    public static Network of(RemoteFiles.Scope scope) {
        return new Network(scope.variables(), scope::checkRunning);
    }

    public static Network of(EntryRun run) {
        return new Network(run.variables(), () -> {
            try {
                run.checkRunning();
            } catch (InterruptedException e) {
                throw new CancellationException(e.getMessage());
            }
        });
    }

    public static Network of(StepRun run) {
        return new Network(run.variables(), run.workspace()::checkRunning);
    }

    /** The password that a variable holds, or says where to find. */
    public String password(String variablesValue) {
        return Passwords.resolve(variablesValue, variables::expand);
    }

    /** Blank if it is not set. */
    public String variable(String name) {
        return variables
                .expand(Objects.requireNonNullElse(variables.get(name), ""))
                .strip();
    }

    public boolean isOn(String name) {
        return variables.isOn(name);
    }

    /** A step's own time-out, or if that is not above 0 the general one. */
    public int timeout(int ownMillis) {
        if (ownMillis > 0) {
            return ownMillis;
        }
        String text = variable(TIMEOUT);
        if (text.isEmpty()) {
            return USUAL_TIMEOUT;
        }
        if (!text.matches("[1-9]\\d{0,8}")) {
            throw new SamovarException("The variable " + TIMEOUT + " is '" + text
                    + "', but must be a number of milliseconds from 1 to 999999999.");
        }
        return Integer.parseInt(text);
    }

    /** Either time-out may be 0, for the general one. */
    public Line line(int connectMillis, int silenceMillis) {
        int silence = timeout(silenceMillis);
        return new Line(connectMillis > 0 ? connectMillis : Math.min(silence, LONGEST_CONNECT), silence, stopCheck);
    }

    public Path knownHosts() {
        String named = variable(KNOWN_HOSTS);
        return named.isEmpty() ? Path.of(System.getProperty("user.home"), ".ssh", "known_hosts") : localFile(named);
    }

    /** Trusts the certificates in the file that the variable names, and without one those that Java trusts. */
    public SSLContext tls() throws IOException {
        return tls(variable(TRUST_STORE), password(variable(TRUST_STORE + "_PASSWORD")));
    }

    /** The file is a JKS or PKCS12 store, or holds certificates as PEM. */
    public SSLContext tls(String trustStore, String password) throws IOException {
        try {
            if (trustStore.isEmpty()) {
                return SSLContext.getDefault();
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(certificates(localFile(trustStore), password));
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw new SamovarException(
                    "Cannot use the trust store " + trustStore + ": "
                            + (e instanceof IOException ? SamovarException.describe(e) : e.getMessage()),
                    e);
        }
    }

    /** A path or a file: address, as a variable such as Internal.Entry.Current.Directory gives. */
    public static Path localFile(String name) {
        try (FileSystems files = new FileSystems()) {
            return files.resolve(name).localPath().orElseThrow(() -> new IOException(name + " is not a local file."));
        } catch (IOException e) {
            throw new SamovarException(e.getMessage(), e);
        }
    }

    private static KeyStore certificates(Path file, String password) throws IOException, GeneralSecurityException {
        byte[] content = Files.readAllBytes(file);
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        if (new String(content, StandardCharsets.ISO_8859_1).contains("-----BEGIN CERTIFICATE-----")) {
            store.load(null, null);
            for (Certificate each :
                    CertificateFactory.getInstance("X.509").generateCertificates(new ByteArrayInputStream(content))) {
                store.setCertificateEntry("certificate " + store.size(), each);
            }
        } else {
            store.load(new ByteArrayInputStream(content), password.isEmpty() ? null : password.toCharArray());
        }
        if (store.size() == 0) {
            throw new IOException("it shows no certificate. Does it need a password?");
        }
        return store;
    }
}
