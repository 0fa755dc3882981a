package org.samovar.engine.step;

import java.io.IOException;
import java.util.List;
import org.samovar.core.file.FileAccess;

/** A step whose source has parts among which an editor lets the user choose, such as the sheets of a workbook. */
public interface PartFinder {
    /** The choices for the setting that refers to a {@code PART}. */
    List<String> findParts(FileAccess files) throws IOException;
}
