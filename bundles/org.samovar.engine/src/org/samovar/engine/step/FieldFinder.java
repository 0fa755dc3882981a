package org.samovar.engine.step;

import java.io.IOException;
import java.util.List;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.FileAccess;
import org.samovar.core.value.Field;

/** A step whose fields an editor can find by looking at its source. */
public interface FieldFinder {
    List<Field> findFields(FileAccess files, Conversions conversions) throws IOException;
}
