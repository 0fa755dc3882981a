package org.samovar.ui.editor;

import java.nio.file.Path;
import org.samovar.ide.Document;

/** An object of a database repository. It has been read before its editor opens. */
record StoredInput(Path path, Document document) implements FilelessInput {
    @Override
    public String getName() {
        return path.getFileName().toString();
    }

    @Override
    public String getToolTipText() {
        return path.getName(1) + ": /" + path.subpath(2, path.getNameCount());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StoredInput input && input.path.equals(path);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }
}
