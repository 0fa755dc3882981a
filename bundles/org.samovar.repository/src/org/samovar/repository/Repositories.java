package org.samovar.repository;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.core.variable.KettleHome;
import org.samovar.core.variable.Variables;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Connector;
import org.samovar.model.xml.Tag;

/** The repositories that a {@code repositories.xml} defines. */
public final class Repositories {
    public static final String IN_FILES = "KettleFileRepository";
    public static final String IN_DATABASE = "KettleDatabaseRepository";

    private static final String FILE_NAME = "repositories.xml";

    private final Path file;
    private final Tag top;

    /**
     * One repository.
     *
     * @param place its folder, or the name of its connection
     */
    public record Definition(String name, String description, String type, String place) {
        public boolean needsLogin() {
            return type.equals(IN_DATABASE);
        }
    }

    /** A file that does not exist defines none. */
    public Repositories(Path file) throws IOException {
        this.file = file;
        try {
            top = Files.exists(file) ? Tag.read(Files.readAllBytes(file)) : Tag.create("repositories");
        } catch (SamovarException e) {
            throw new IOException("Cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    /** As in Kettle, a file in the working folder hides that in {@code .kettle}. */
    public static Repositories ofUser() throws IOException {
        Path local = Path.of(FILE_NAME).toAbsolutePath();
        return new Repositories(
                Files.exists(local) ? local : KettleHome.folder().resolve(FILE_NAME));
    }

    public List<Definition> definitions() {
        return top.all("repository").stream()
                .map(each -> {
                    String type = each.find("id").orElse(IN_DATABASE).strip();
                    return new Definition(
                            each.text("name").strip(),
                            each.text("description").strip(),
                            type,
                            each.text(type.equals(IN_FILES) ? "base_directory" : "connection")
                                    .strip());
                })
                .toList();
    }

    /** A file repository checks neither user nor password. */
    public Store open(String name, String user, String password, Connector connector, Variables variables)
            throws IOException {
        Definition definition = definitions().stream()
                .filter(each -> each.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IOException(file + " defines no repository " + name + ". It has "
                        + definitions().stream().map(Definition::name).toList() + "."));
        if (definition.needsLogin()) {
            ConnectionSpec spec = Connector.connectionsIn(top.write()).stream()
                    .filter(each -> each.name().equalsIgnoreCase(definition.place))
                    .findFirst()
                    .orElseThrow(() -> new IOException(file + " does not define the connection '" + definition.place
                            + "' of the repository " + name + "."));
            try {
                return DatabaseRepository.logIn(
                        definition.name, () -> connector.open(spec, variables), connector.libraries(), user, password);
            } catch (SamovarException e) {
                throw new IOException("Cannot open the repository " + name + ". " + e.getMessage(), e);
            }
        }
        if (!definition.type().equals(IN_FILES)) {
            throw new IOException(
                    "The repository " + name + " is a " + definition.type() + ", which is not supported.");
        }
        Location root = connector.files().resolve(variables.expand(definition.place));
        if (root.localPath().isEmpty() || !root.isFolder()) {
            throw new IOException(
                    "The folder of the repository " + name + ", " + root + ", is not a folder on this machine.");
        }
        return new FileRepository(definition.name(), root);
    }

    public void requireNew(String name) throws IOException {
        if (definitions().stream().anyMatch(other -> other.name.equalsIgnoreCase(name))) {
            throw new IOException("There is a repository " + name + " already.");
        }
    }

    /** A database repository comes with its connection. */
    public void add(Definition definition, List<Tag> connections) throws IOException {
        requireNew(definition.name);
        for (Tag connection : connections) {
            if (top.all("connection").stream()
                    .anyMatch(other -> other.text("name").equalsIgnoreCase(connection.text("name")))) {
                throw new IOException(file + " has a connection '" + connection.text("name") + "' already.");
            }
            top.add(connection);
        }
        top.add("repository")
                .set("id", definition.type)
                .set("name", definition.name)
                .set("description", definition.description)
                .set("is_default", "false")
                .set(definition.needsLogin() ? "connection" : "base_directory", definition.place);
        write();
    }

    /** Only forgets it, and its connection unless another uses that. What it holds stays. */
    public void remove(Definition definition) throws IOException {
        top.all("repository").stream()
                .filter(each -> each.text("name").strip().equals(definition.name))
                .forEach(top::remove);
        if (definitions().stream().noneMatch(other -> other.place.equalsIgnoreCase(definition.place))) {
            top.all("connection").stream()
                    .filter(each -> each.text("name").equalsIgnoreCase(definition.place))
                    .forEach(top::remove);
        }
        write();
    }

    private void write() throws IOException {
        FileChanges.replace(Location.of(file), top.write());
    }
}
