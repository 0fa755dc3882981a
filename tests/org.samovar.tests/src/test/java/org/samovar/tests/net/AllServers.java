package org.samovar.tests.net;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A web, a mail and an SSH server on loopback, for transformations that find them through variables. */
public final class AllServers implements Closeable {
    private final WebServer web;
    private final MailServer mail;
    private final SshServer ssh;
    private final Path knownHosts;

    /** They serve the folder. */
    public AllServers(Path folder) throws Exception {
        Fault none = new Fault();
        web = Servers.start(() -> new WebServer(folder, none));
        mail = Servers.start(() -> new MailServer(MailServer.Kind.PLAIN, none));
        ssh = Servers.start(() -> new SshServer(folder, none));
        knownHosts =
                Files.writeString(folder.resolve("known_hosts"), ssh.knownHostsLine(ssh.hostKey.getPublic()) + "\n");
    }

    public Map<String, String> variables() {
        return Map.of(
                "SERVER_HOST", Servers.HOST,
                "SERVER_URL", web.plainUrl("/"),
                "SERVER_MAIL_PORT", Integer.toString(mail.relay.port()),
                "SERVER_SSH_PORT", Integer.toString(ssh.relay.port()),
                "SERVER_USER", Servers.USER,
                "SERVER_PASSWORD", Servers.PASSWORD,
                "SAMOVAR_KNOWN_HOSTS", knownHosts.toString());
    }

    @Override
    public void close() throws IOException {
        web.close();
        mail.close();
        ssh.close();
    }
}
