package org.samovar.core.file;

import java.io.IOException;

/** Finds files by the names that users write. It is safe to use from several threads at once. */
public interface FileAccess {
    /** Takes a path, relative to the working folder or absolute, or an address such as {@code zip:a.zip!/b.csv}. */
    Location resolve(String name) throws IOException;
}
