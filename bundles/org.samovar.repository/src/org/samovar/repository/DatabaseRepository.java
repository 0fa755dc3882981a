package org.samovar.repository;

import java.io.IOException;
import java.sql.Connection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.core.variable.Passwords;
import org.samovar.engine.FlowKind;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.DatabaseException;
import org.samovar.engine.sql.Table;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Declarations;
import org.samovar.model.xml.Tag;
import org.samovar.repository.mapping.StoredConnections;
import org.samovar.repository.mapping.StoredFlow;
import org.samovar.repository.tables.Creation;
import org.samovar.repository.tables.Rec;
import org.samovar.repository.tables.Tables;

/** A repository in Kettle's R_* tables, with a user logged in. */
public final class DatabaseRepository implements Store {

    private final String name;
    private final Supplier<Database> connecting;
    private final DeclarationCache declarations;
    private final String user;
    private final Map<String, Table> described = new HashMap<>();
    private Database database;

    private DatabaseRepository(String name, Supplier<Database> connecting, Declarations declarations, String user) {
        this.name = name;
        this.connecting = connecting;
        this.declarations = DeclarationCache.of(declarations);
        this.user = user;
        database = connecting.get();
    }

    /** The supplier is asked again whenever the connection has been lost, as it may be during a long job. */
    public static DatabaseRepository logIn(
            String name, Supplier<Database> connecting, Declarations declarations, String user, String password)
            throws IOException {
        DatabaseRepository repository = new DatabaseRepository(name, connecting, declarations, user);
        try {
            repository.check(Passwords.reveal(password));
            return repository;
        } catch (IOException | RuntimeException e) {
            repository.close();
            throw e;
        }
    }

    private void check(String password) throws IOException {
        if (!Creation.exists(database)) {
            throw new IOException(
                    "The database of the repository " + name + " holds no repository: R_VERSION is missing or empty.");
        }
        long version = reading(tables -> tables.all("R_VERSION").stream()
                .mapToLong(row -> row.number("MAJOR_VERSION"))
                .max()
                .orElse(0));
        if (version < 5) {
            throw new IOException(
                    "The repository " + name + " has version " + version + ". Have Kettle 5 or later upgrade it.");
        }
        boolean known = reading(tables -> Folders.named(tables.all("R_USER"), "LOGIN", user)
                .filter(row ->
                        !row.text("ENABLED").equals("N") && row.text("PASSWORD").equals(Passwords.digits(password)))
                .isPresent());
        if (!known) {
            throw new IOException(
                    user.isEmpty()
                            ? "The repository " + name + " needs a user and a password."
                            : "The repository " + name + " does not accept that password for the user " + user + ".");
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Location> find(String folder, String object, FlowKind kind) throws IOException {
        return reading(tables -> row(tables, new Item(folder, object, kind))
                .map(row -> new StoredLocation(
                        name,
                        new Item(folder, row.text("NAME"), kind),
                        StoredFlow.of(kind, tables, declarations)
                                .load(row, folder)
                                .write())));
    }

    @Override
    public List<String> folders(String folder) throws IOException {
        return reading(tables -> sorted(new Folders(tables).below(folderId(tables, folder)), "DIRECTORY_NAME"));
    }

    @Override
    public List<String> names(String folder, FlowKind kind) throws IOException {
        return reading(tables -> sorted(objects(tables, folderId(tables, folder), kind), "NAME"));
    }

    @Override
    public byte[] sharedConnections() throws IOException {
        return reading(tables -> {
            Tag all = Tag.create("connections");
            new StoredConnections(tables).loadInto(all);
            return all.write();
        });
    }

    @Override
    public void save(Item item, byte[] xml, Predicate<String> replacesConnection) throws IOException {
        Tag flow = Store.named(item, xml);
        writing("Save " + item, tables -> {
            Tag head = flow.all(item.kind() == FlowKind.JOB ? "." : "info")
                    .get(0)
                    .set("modified_user", user)
                    .set("modified_date", tables.now());
            if (head.text("created_date").isEmpty()) {
                head.set("created_user", user).set("created_date", tables.now());
            }
            Rec row = row(tables, item)
                    .orElseGet(() -> new Rec().with("ID_DIRECTORY", new Folders(tables).make(item.folder())));
            StoredFlow.of(item.kind(), tables, declarations).save(flow, row, replacesConnection);
        });
    }

    @Override
    public void createFolder(String path) throws IOException {
        writing("Create the " + Item.folder(path).checked(), tables -> new Folders(tables).make(path));
    }

    @Override
    public void move(Item from, Item to) throws IOException {
        writing("Move the " + from.checked() + " to " + to.checked().path(), tables -> {
            Folders folders = new Folders(tables);
            long id = idOf(tables, from).orElseThrow(() -> missing(from));
            if (idOf(tables, to).filter(other -> other != id).isPresent()) {
                throw new SamovarException("The " + to + " exists already.");
            }
            if (!from.isFolder()) {
                tables.replace(
                        StoredFlow.tableOf(from.kind()),
                        row(tables, from)
                                .orElseThrow()
                                .with("NAME", to.name())
                                .with("ID_DIRECTORY", folders.make(to.folder())));
            } else if ((to.folder() + "/")
                    .toLowerCase(Locale.ROOT)
                    .startsWith(from.path().toLowerCase(Locale.ROOT) + "/")) {
                throw new SamovarException("A folder cannot be moved into itself.");
            } else {
                folders.move(id, to);
            }
        });
    }

    @Override
    public void delete(Item item) throws IOException {
        writing("Delete the " + item.checked(), tables -> {
            long id = idOf(tables, item).orElseThrow(() -> missing(item));
            if (!item.isFolder()) {
                StoredFlow.of(item.kind(), tables, declarations)
                        .delete(row(tables, item).orElseThrow());
            } else if (new Folders(tables).below(id).isEmpty()
                    && Stream.of(FlowKind.values())
                            .allMatch(kind -> objects(tables, id, kind).isEmpty())) {
                new Folders(tables).delete(id);
            } else {
                throw new SamovarException("The " + item + " is not empty.");
            }
        });
    }

    @Override
    public synchronized void close() {
        database.close();
    }

    private static Optional<Long> idOf(Tables tables, Item item) {
        return item.isFolder()
                ? new Folders(tables).find(item.path())
                : row(tables, item).map(row -> row.number("ID_" + item.kind().name()));
    }

    private static Optional<Rec> row(Tables tables, Item item) {
        return new Folders(tables)
                .find(item.folder())
                .flatMap(folder -> Folders.named(objects(tables, folder, item.kind()), "NAME", item.name()));
    }

    private static List<Rec> objects(Tables tables, long folder, FlowKind kind) {
        return tables.where(StoredFlow.tableOf(kind), "ID_DIRECTORY", folder);
    }

    private long folderId(Tables tables, String folder) {
        return new Folders(tables).find(folder).orElseThrow(() -> missing(Item.folder(folder)));
    }

    private SamovarException missing(Item item) {
        return new SamovarException("The repository " + name + " has no " + item + ".");
    }

    private static List<String> sorted(List<Rec> rows, String column) {
        return rows.stream()
                .map(row -> row.text(column))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** Sees one state of the repository, even while another user saves. */
    private <T> T reading(Function<Tables, T> work) throws IOException {
        return transaction(Connection.TRANSACTION_REPEATABLE_READ, work);
    }

    private void writing(String what, Consumer<Tables> work) throws IOException {
        transaction(Connection.TRANSACTION_READ_COMMITTED, tables -> {
            tables.lock();
            work.accept(tables);
            tables.insert(
                    "R_REPOSITORY_LOG",
                    new Rec()
                            .with("REP_VERSION", "5.0")
                            .with("LOG_DATE", tables.now())
                            .with("LOG_USER", user)
                            .with("OPERATION_DESC", what));
            tables.flush();
            return tables;
        });
    }

    private synchronized <T> T transaction(int isolation, Function<Tables, T> work) throws IOException {
        try {
            if (!database.isAlive()) {
                database.close();
                described.clear();
                database = connecting.get();
            }
            database.call(connection -> {
                // MySQL's own level serves both, and with some replication it is the only one.
                if (!database.dialect().hasMySqlSyntax()
                        && connection.getMetaData().supportsTransactionIsolationLevel(isolation)) {
                    connection.setTransactionIsolation(isolation);
                }
                return connection;
            });
            return database.atomically(() -> work.apply(new Tables(database, described)));
        } catch (SamovarException e) {
            throw new IOException(
                    e instanceof DatabaseException
                            ? "The repository " + name + " failed: " + e.getMessage()
                            : e.getMessage(),
                    e);
        }
    }
}
