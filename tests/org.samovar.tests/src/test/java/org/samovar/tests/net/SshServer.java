package org.samovar.tests.net;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.util.List;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.shell.ProcessShellCommandFactory;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;

/** Serves a folder by SFTP, and runs commands. */
final class SshServer implements Closeable {
    final KeyPair hostKey = newKey();
    final Relay relay;

    /** The key that the user may log in with, in OpenSSH's notation. */
    volatile String userKey = "";

    private final org.apache.sshd.server.SshServer server = org.apache.sshd.server.SshServer.setUpDefaultServer();

    SshServer(Path root, Fault fault) throws Exception {
        server.setHost(Servers.HOST);
        server.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
        server.setPasswordAuthenticator(
                (user, password, _) -> user.equals(Servers.USER) && password.equals(Servers.PASSWORD));
        server.setPublickeyAuthenticator((_, key, _) -> userKey.equals(PublicKeyEntry.toString(key)));
        server.setFileSystemFactory(new VirtualFileSystemFactory(root));
        server.setSubsystemFactories(List.of(new SftpSubsystemFactory()));
        server.setCommandFactory(ProcessShellCommandFactory.INSTANCE);
        server.start();
        relay = new Relay(server.getPort(), fault);
    }

    static KeyPair newKey() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(256);
        return generator.generateKeyPair();
    }

    String knownHostsLine(PublicKey key) {
        return "[" + Servers.HOST + "]:" + relay.port() + " " + PublicKeyEntry.toString(key);
    }

    String fingerprint() {
        return KeyUtils.getFingerPrint(hostKey.getPublic());
    }

    @Override
    public void close() throws IOException {
        relay.close();
        server.stop(true);
    }
}
