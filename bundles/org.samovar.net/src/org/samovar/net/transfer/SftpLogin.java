package org.samovar.net.transfer;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;
import org.samovar.net.Network;
import org.samovar.net.ssh.Ssh;

/** The server of an SFTP step or entry. */
public record SftpLogin(
        @Xml("servername") @Expand @Required String host,
        @Xml("serverport") @Default("22") @Lenient int port,

        @Xml("username") @Expand @Required @Label("User name")
        String user,

        @Shown(Shown.As.SECRET) String password,

        @Xml("usekeyfilename") @Label("Log in with a private key")
        boolean usesKey,

        @Xml("keyfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("usesKey")
        String keyFile,

        @Xml("keyfilepass") @Shown(Shown.As.SECRET) @AppliesIf("usesKey")
        String passphrase,

        Packing compression,
        @Xml("proxyType") @Lenient ProxyType proxyType,
        @Xml("proxyHost") @Expand String proxyHost,
        @Xml("proxyPort") @Default("1080") @Lenient int proxyPort,

        @Xml("proxyUsername") @Expand @Label("Proxy user name")
        String proxyUser,

        @Xml("proxyPassword") @Shown(Shown.As.SECRET) String proxyPassword) {
    /** How data travels. */
    public enum Packing {
        @Spelling("none")
        NONE,
        @Spelling("zlib")
        ZLIB
    }

    /** What a proxy speaks. */
    public enum ProxyType {
        HTTP,
        SOCKS5
    }

    Server open(Network network, FileAccess files) throws IOException {
        Optional<Ssh.Gateway> proxy = proxyHost.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Ssh.Gateway(proxyType == ProxyType.SOCKS5, proxyHost, proxyPort, proxyUser, proxyPassword));
        List<Location> keys = usesKey ? List.of(files.resolve(keyFile)) : List.of();
        return Sftp.open(
                new Ssh.Account(
                        host.strip(), port, user, password, keys, passphrase, compression == Packing.ZLIB, proxy),
                network,
                0);
    }
}
