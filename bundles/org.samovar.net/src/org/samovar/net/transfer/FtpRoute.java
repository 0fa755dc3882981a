package org.samovar.net.transfer;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.samovar.core.file.Encodings;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;
import org.samovar.net.Network;

/** How an FTP entry reaches its server. */
public record FtpRoute(
        @Default("10000") @Lenient @Label("Time-out (ms)") @Help("With 0, the general time-out counts.")
        int timeout,

        @Label("Active mode") @Help("The server connects to this machine to send or take data.")
        boolean active,

        @Expand @Help("An FTP proxy, which is given the user name as user@host.")
        String proxyHost,

        @Default("21") @Lenient int proxyPort,

        @Xml("proxy_username") @Expand @Label("Proxy user name")
        String proxyUser,

        @Shown(Shown.As.SECRET) String proxyPassword,

        @Xml("socksproxy_host") @Expand @Label("SOCKS proxy host")
        String socksHost,

        @Xml("socksproxy_port") @Default("1080") @Lenient @Label("SOCKS proxy port")
        int socksPort,

        @Xml("socksproxy_username") @Unsupported @Label("SOCKS proxy user name")
        String socksUser) {
    /** Whom an entry logs in as, and where. */
    record Login(String host, int port, String user, String password) {}

    /** Without an encoding, as in Kettle's oldest files, the one is taken that passes all bytes on. */
    Server open(Login login, boolean binary, String encoding, Network network) throws IOException {
        boolean proxied = !proxyHost.isEmpty();
        String user = login.user
                + (proxied ? "@" + login.host : "")
                + (proxied && !proxyUser.isEmpty() ? " " + proxyUser : "");
        String password = login.password + (proxied && !proxyPassword.isEmpty() ? " " + proxyPassword : "");
        Proxy socks = socksHost.isEmpty()
                ? Proxy.NO_PROXY
                : new Proxy(Proxy.Type.SOCKS, new InetSocketAddress(socksHost, socksPort));
        Charset names = encoding.isBlank() ? StandardCharsets.ISO_8859_1 : Encodings.named(encoding);
        return Ftp.open(
                new Ftp.Account(
                        proxied ? proxyHost : login.host.strip(),
                        proxied ? proxyPort : login.port,
                        user,
                        password,
                        active,
                        binary,
                        names,
                        socks),
                network,
                timeout);
    }
}
