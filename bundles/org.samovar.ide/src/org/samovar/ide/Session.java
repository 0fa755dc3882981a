package org.samovar.ide;

import static org.samovar.ide.Messages.message;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.SafeRunner;
import org.samovar.core.file.FileChanges;
import org.samovar.core.variable.KettleHome;
import org.samovar.core.variable.Variables;
import org.samovar.model.xml.KettleDocument;
import org.samovar.repository.FileRepository;
import org.samovar.repository.Item;
import org.samovar.repository.Repositories;
import org.samovar.repository.Store;

/**
 * The repository that the user is connected to. Its objects go by paths, as files do: those of a file repository by
 * their own, and those of a database by paths below a folder that does not exist.
 */
public final class Session {
    private static final Path NOWHERE = Path.of("/samovar-repositories").toAbsolutePath();
    private static final AtomicReference<Session> CURRENT = new AtomicReference<>();

    private final Store store;
    private final Path root;
    private volatile byte[] connections;

    private Session(Store store) throws IOException {
        this.store = store;
        root = store instanceof FileRepository files ? FileChanges.pathOf(files.root()) : NOWHERE.resolve(store.name());
        connections = store.sharedConnections();
    }

    /** It may wait for a database. The session counts once it is {@link #use}d. */
    public static Session open(String name, String user, String password) throws IOException {
        return new Session(Repositories.ofUser()
                .open(name, user, password, Ide.ENGINE.connector(), new Variables(KettleHome.variables())));
    }

    public static Optional<Session> current() {
        return Optional.ofNullable(CURRENT.get());
    }

    /** Null disconnects. */
    public static void use(Session session) {
        Session before = CURRENT.getAndSet(session);
        if (before != null) {
            org.eclipse.core.runtime.jobs.Job.createSystem(message("repository.disconnecting"), (ICoreRunnable)
                            _ -> SafeRunner.run(before.store::close))
                    .schedule();
        }
    }

    /** The session, if the path is in its repository. */
    public static Optional<Session> holding(Path path) {
        return current().filter(session -> path.startsWith(session.root));
    }

    /** Whether the path stands for an object in a database, connected or not. */
    public static boolean isInDatabase(Path path) {
        return path.startsWith(NOWHERE);
    }

    /** The session of such a path. */
    public static Session required(Path path) throws IOException {
        return holding(path).orElseThrow(() -> new IOException(message("repository.connectFirst", path.getName(1))));
    }

    public Store store() {
        return store;
    }

    public Path root() {
        return root;
    }

    public Path pathOf(Item item) {
        return root.resolve(
                item.path().substring(1) + (item.isFolder() ? "" : item.kind().extension()));
    }

    /** The transformation or job at a path below the root. */
    public Item itemAt(Path path) {
        String file = path.getFileName().toString();
        String folder = "/" + root.relativize(path.getParent()).toString().replace(File.separatorChar, '/');
        return new Item(folder, file.replaceFirst("\\.[^.]*$", ""), Flows.kindOf(path));
    }

    /** The shared connections as they were when last read, for a new transformation or job. */
    public List<org.samovar.model.Connection> connections() {
        return List.copyOf(KettleDocument.readConnections(connections).root().getConnections());
    }

    public byte[] read(Path path) throws IOException {
        return store.read(itemAt(path))
                .orElseThrow(() -> new IOException(message("repository.lacks", Words.of(itemAt(path)))));
    }

    public void save(Item item, byte[] xml, Predicate<String> replacesConnection) throws IOException {
        store.save(item, xml, replacesConnection);
        connections = store.sharedConnections();
    }

    /** What is in each folder. */
    public Map<String, List<Item>> tree() throws IOException {
        Map<String, List<Item>> tree = new HashMap<>();
        for (Deque<String> open = new ArrayDeque<>(List.of("/")); !open.isEmpty(); ) {
            String folder = open.remove();
            tree.put(folder, store.list(folder));
            tree.get(folder).stream().filter(Item::isFolder).map(Item::path).forEach(open::add);
        }
        connections = store.sharedConnections();
        return tree;
    }
}
