package org.samovar.net.ssh;

import com.jcraft.jsch.HostKey;
import com.jcraft.jsch.JSch;
import com.jcraft.jsch.JSchChangedHostKeyException;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.JSchHostKeyException;
import com.jcraft.jsch.JSchRevokedHostKeyException;
import com.jcraft.jsch.ProxyHTTP;
import com.jcraft.jsch.ProxySOCKS5;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.SocketFactory;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.ProxyInputStream;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.net.Line;
import org.samovar.net.Network;

/** A session with an SSH server whose host key is known. */
public final class Ssh implements Closeable {
    private final Line line;
    private final String server;
    private final Session session;
    private volatile boolean lost;

    /**
     * Whom to log in as, and where.
     *
     * @param keys private keys, which are tried before the password
     */
    public record Account(
            String host,
            int port,
            String user,
            String password,
            List<Location> keys,
            String passphrase,
            boolean compressed,
            Optional<Gateway> proxy) {
        @Override
        public String toString() {
            return user + "@" + host + ":" + port;
        }
    }

    /** A proxy on the way. */
    public record Gateway(boolean socks, String host, int port, String user, String password) {}

    private Ssh(Account account, Path knownHosts, Line line) throws JSchException, IOException {
        this.line = line;
        server = account.host() + ":" + account.port();
        session = connect(account, knownHosts);
    }

    /** The time-out may be 0, for the general one. */
    public static Ssh open(Account account, Network network, int timeoutMillis) throws IOException {
        Line line = network.line(timeoutMillis, timeoutMillis);
        line.countOnlyAnswers();
        try {
            return line.call("log in to " + account, () -> new Ssh(account, network.knownHosts(), line));
        } catch (IOException | RuntimeException e) {
            line.close();
            throw e;
        }
    }

    public Session session() {
        return session;
    }

    public Line line() {
        return line;
    }

    /** The host and port, for messages. */
    public String server() {
        return server;
    }

    /** JSch closes the channels of a lost connection as if they had ended, and only then tells of the loss. */
    public void requireConnected() {
        if (lost || !session.isConnected()) {
            throw new SamovarException("the connection was lost.");
        }
    }

    /** The sockets go first, since a goodbye to a server that reads nothing would wait for ever. */
    @Override
    public void close() {
        line.close();
        session.disconnect();
    }

    private Session connect(Account account, Path knownHosts) throws JSchException, IOException {
        JSch client = new JSch();
        client.setKnownHosts(knownHosts.toString());
        for (Location key : account.keys()) {
            addKey(client, key, account.passphrase());
        }
        Session session = client.getSession(account.user(), account.host().replaceAll("[\\[\\]]", ""), account.port());
        session.setConfig("StrictHostKeyChecking", "yes");
        session.setConfig("PreferredAuthentications", "publickey,password,keyboard-interactive");
        if (account.compressed()) {
            session.setConfig("compression.s2c", "zlib@openssh.com,zlib,none");
            session.setConfig("compression.c2s", "zlib@openssh.com,zlib,none");
        }
        if (!account.password().isEmpty()) {
            session.setPassword(account.password().getBytes(StandardCharsets.UTF_8));
        }
        account.proxy().ifPresent(gateway -> session.setProxy(proxy(gateway)));
        session.setSocketFactory(new Sockets());
        session.setDaemonThread(true);
        try {
            session.connect();
        } catch (JSchHostKeyException e) {
            throw new SamovarException(untrusted(session.getHostKey(), e, client, knownHosts), e);
        } catch (JSchException e) {
            throw String.valueOf(e.getMessage()).startsWith("Auth ")
                    ? new JSchException("the server accepts neither the password nor a key (" + e.getMessage() + ").")
                    : e;
        }
        return session;
    }

    private static void addKey(JSch client, Location file, String passphrase) throws IOException {
        try (InputStream in = file.read()) {
            client.addIdentity(file.toString(), in.readAllBytes(), null, passphrase.getBytes(StandardCharsets.UTF_8));
        } catch (JSchException _) {
            // Its message can quote the key.
            throw new SamovarException(
                    file + " is not a private key in OpenSSH's, PEM or PuTTY's format, or its passphrase is wrong.");
        }
        if (client.getIdentityRepository().getIdentities().lastElement().isEncrypted()) {
            throw new SamovarException("The passphrase of the key " + file + " is wrong or missing.");
        }
    }

    private static String untrusted(HostKey key, JSchHostKeyException failure, JSch client, Path knownHosts) {
        String shown = "its " + key.getType() + " host key, with the fingerprint " + key.getFingerPrint(client) + ", ";
        String entry = key.getHost() + " " + key.getType() + " " + key.getKey();
        if (failure instanceof JSchRevokedHostKeyException) {
            return shown + "is marked as revoked in " + knownHosts + ".";
        }
        if (failure instanceof JSchChangedHostKeyException) {
            return shown + "differs from the one in " + knownHosts
                    + ". Someone may be posing as the server. Only if its owner confirms this fingerprint, replace its line in that file with:\n"
                    + entry;
        }
        return shown + "is unknown. If the server's owner confirms this fingerprint, add the line below to "
                + knownHosts + ", or to another file that you name in the variable " + Network.KNOWN_HOSTS + ":\n"
                + entry;
    }

    private static com.jcraft.jsch.Proxy proxy(Gateway gateway) {
        String user = gateway.user().isEmpty() ? null : gateway.user();
        if (gateway.socks()) {
            ProxySOCKS5 socks = new ProxySOCKS5(gateway.host(), gateway.port());
            socks.setUserPasswd(user, gateway.password());
            return socks;
        }
        ProxyHTTP http = new ProxyHTTP(gateway.host(), gateway.port());
        http.setUserPasswd(user, gateway.password());
        return http;
    }

    private final class Sockets implements SocketFactory {
        @Override
        public Socket createSocket(String host, int port) throws IOException {
            return line.connect(host, port);
        }

        @Override
        public InputStream getInputStream(Socket socket) throws IOException {
            return new ProxyInputStream(socket.getInputStream()) {
                @Override
                protected void afterRead(int count) {
                    if (count < 0) {
                        lost = true;
                    }
                }

                @Override
                protected void handleIOException(IOException failure) throws IOException {
                    lost = true;
                    throw failure;
                }
            };
        }

        @Override
        public OutputStream getOutputStream(Socket socket) throws IOException {
            return socket.getOutputStream();
        }
    }
}
