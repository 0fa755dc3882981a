package org.samovar.ide;

import static org.samovar.ide.Messages.message;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.samovar.cli.InstalledTypes;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.core.variable.KettleHome;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.QueryFields;
import org.samovar.engine.Registry;
import org.samovar.engine.RunOptions;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.repository.StoredLocation;

/** What the whole IDE shares. */
public final class Ide {
    public static final String ID = "org.samovar.ide";
    public static final Registry REGISTRY = InstalledTypes.registry();
    public static final DeclarationCache DECLARATIONS = DeclarationCache.of(REGISTRY);
    public static final Engine ENGINE = new Engine(REGISTRY, Ide.class.getClassLoader());

    /** What databases have told of queries and tables. */
    public static final QueryFields FIELDS = new QueryFields();

    private Ide() {}

    /** As Pan would start a run. */
    public static RunOptions options(FlowFile file) {
        Optional<Session> session =
                Session.current().filter(_ -> file.repositoryFolder().isPresent());
        return new RunOptions()
                .variables(KettleHome.variables())
                .repository(session.map(Session::store).orElse(null));
    }

    /** A file, or an object of the connected repository, as it is saved. It may wait for a database. */
    public static FlowFile load(Path path) {
        try {
            return Document.read(path).snapshot();
        } catch (IOException | SamovarException e) {
            throw new SamovarException(message("file.cannotLoad", path, SamovarException.describe(e)), e);
        }
    }

    public static IStatus failure(Throwable cause) {
        return new Status(IStatus.ERROR, ID, SamovarException.describe(cause), cause);
    }

    /** The path that an editor knows a file, or an object of the connected repository, by. */
    public static Optional<Path> pathOf(Location file) {
        return file.localPath()
                .or(() -> file instanceof StoredLocation stored
                        ? Session.current().map(session -> session.pathOf(stored.item()))
                        : Optional.empty());
    }
}
