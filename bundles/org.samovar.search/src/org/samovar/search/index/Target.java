package org.samovar.search.index;

import java.nio.file.Path;

/**
 * Where a link leads, and how it is spelled to get there.
 *
 * @param path it may still hold variables that only a run knows
 * @param head the start of the link's text, which stands for the base
 * @param rest the text after that
 * @param implied the extension that the text leaves out
 */
public record Target(Path path, Anchor anchor, Path base, String head, String rest, String implied) {
    /** What the base is. */
    public enum Anchor {
        VARIABLE,
        ABSOLUTE,
        OWN_FOLDER,
        /** A call by name whose folder does not count, since all files were exported into one. */
        BESIDE,
        REPOSITORY,
        /** A folder from which the project would have to be run. */
        WORKING_FOLDER
    }

    public boolean isExact() {
        return !Names.hasVariable(path.toString());
    }
}
