package org.samovar.engine;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.samovar.core.file.Location;
import org.samovar.engine.sql.ConnectionSpec;

/** Transformations and jobs by folder and name. A folder's path starts with a slash. */
public interface Repository {
    String name();

    /** Where the XML can be read. */
    Optional<Location> find(String folder, String name, FlowKind kind) throws IOException;

    /** The names of the folders directly below one. */
    List<String> folders(String folder) throws IOException;

    List<String> names(String folder, FlowKind kind) throws IOException;

    /** Shared connections that are not part of what {@link #find} gives. They replace a file's own of the same name. */
    default List<ConnectionSpec> connections() throws IOException {
        return List.of();
    }
}
