package org.samovar.net.transfer;

import java.io.IOException;
import java.net.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.samovar.core.file.Addresses;
import org.samovar.core.file.Encodings;
import org.samovar.core.file.Location;
import org.samovar.core.file.RemoteFiles;
import org.samovar.core.variable.Passwords;
import org.samovar.net.Address;
import org.samovar.net.Network;
import org.samovar.net.ssh.Ssh;

/** Serves sftp: or ftp: file names. A session is kept for a few seconds, since each step asks many things of each file. */
public final class ServerFiles implements RemoteFiles {
    private static final long IDLE_SECONDS = 5;

    private final List<Idle> idle = new ArrayList<>();
    private boolean closed;
    private volatile long changedAt = System.nanoTime();

    /** One run's login to one server. The address has no path. */
    record Site(Address address, Scope scope) {}

    /** The time tells apart the rests of one session. */
    private record Idle(Site site, Server server, long since) {}

    @Override
    public Location locate(String name, Scope scope) throws IOException {
        Address address = Address.parse(name).revealed(scope);
        return new ServerLocation(
                this,
                new Site(address.with(""), scope),
                Addresses.normalize(Addresses.decode(address.rest()), address.root()));
    }

    @Override
    public synchronized void close() {
        closed = true;
        idle.forEach(each -> each.server.close());
        idle.clear();
    }

    /** The caller gives it back if all went well, and closes it otherwise. */
    Server borrow(Site site) throws IOException {
        synchronized (this) {
            for (int i = idle.size() - 1; i >= 0; i--) {
                if (idle.get(i).site.equals(site)) {
                    return idle.remove(i).server;
                }
            }
        }
        Network network = Network.of(site.scope);
        return site.address.scheme().equals("sftp") ? sftp(site.address, network) : ftp(site.address, network);
    }

    synchronized void giveBack(Site site, Server server) {
        if (closed) {
            server.close();
            return;
        }
        Idle rest = new Idle(site, server, System.nanoTime());
        idle.add(rest);
        CompletableFuture.delayedExecutor(IDLE_SECONDS, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> expire(rest));
    }

    void noteChange() {
        changedAt = System.nanoTime();
    }

    /** Whether what a listing of that time showed can still be relied on. */
    boolean isCurrent(long listedAt) {
        return listedAt - changedAt > 0 && System.nanoTime() - listedAt < TimeUnit.SECONDS.toNanos(1);
    }

    /** As in Kettle, paths start at the root for SFTP and at the login folder for FTP, unless a variable says otherwise. */
    static boolean startsAtHome(Site site) {
        String chosen = option(Network.of(site.scope), site.address, "userDirIsRoot");
        return chosen.isEmpty() ? site.address.scheme().equals("ftp") : Boolean.parseBoolean(chosen);
    }

    private synchronized void expire(Idle rest) {
        if (idle.remove(rest)) {
            rest.server.close();
        }
    }

    private static Server sftp(Address address, Network network) throws IOException {
        String identity = option(network, address, "identity");
        List<Location> keys = new ArrayList<>();
        if (!identity.isEmpty()) {
            keys.add(Location.of(Network.localFile(identity)));
        } else if (address.password().isEmpty()) {
            Stream.of("id_ed25519", "id_ecdsa", "id_rsa")
                    .map(name -> Path.of(System.getProperty("user.home"), ".ssh", name))
                    .filter(Files::exists)
                    .map(Location::of)
                    .forEach(keys::add);
        }
        String user = address.user().isEmpty() ? System.getProperty("user.name") : address.user();
        return Sftp.open(
                new Ssh.Account(
                        address.host(),
                        address.port() < 0 ? 22 : address.port(),
                        user,
                        Passwords.reveal(address.password()),
                        keys,
                        network.password(option(network, address, "authkeypassphrase")),
                        false,
                        Optional.empty()),
                network,
                0);
    }

    private static Server ftp(Address address, Network network) throws IOException {
        boolean anonymous = address.user().isEmpty();
        String encoding = option(network, address, "controlEncoding");
        return Ftp.open(
                new Ftp.Account(
                        address.host(),
                        address.port() < 0 ? 21 : address.port(),
                        anonymous ? "anonymous" : address.user(),
                        anonymous ? "anonymous" : Passwords.reveal(address.password()),
                        option(network, address, "passiveMode").equalsIgnoreCase("false"),
                        true,
                        encoding.isEmpty() ? StandardCharsets.UTF_8 : Encodings.named(encoding),
                        Proxy.NO_PROXY),
                network,
                0);
    }

    /** One of Kettle's variables, such as vfs.sftp.identity, which may end in the host that it is for. */
    private static String option(Network network, Address address, String name) {
        String general = "vfs." + address.scheme() + "." + name;
        String own = network.variable(general + "." + address.host());
        return own.isEmpty() ? network.variable(general) : own;
    }
}
