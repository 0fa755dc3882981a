package org.samovar.engine.entry;

import java.io.IOException;
import java.util.Set;
import org.samovar.core.file.FileAccess;

/** A step or entry that sets the variables which a file names. */
public interface ReadsVariables {
    Set<String> variableNames(FileAccess files) throws IOException;
}
