package org.samovar.core.file;

import java.io.IOException;
import java.io.InputStream;

/** A file or folder on a server that takes changes. Steps make them through {@link OutputFiles} and {@link FileChanges}. */
public interface RemoteLocation extends Location {
    /** The file keeps its old content until all of the new has arrived. */
    void replace(InputStream content) throws IOException;

    /** Makes the missing folders above it too. */
    void createFolder() throws IOException;

    /** Replaces the target. False, with nothing done, if that is not on the same server under the same login. */
    boolean renameTo(Location target) throws IOException;

    /** Deletes a file or folder, if it exists. Of a link, only the link is deleted. */
    void delete(boolean withContent) throws IOException;
}
