package org.samovar.search.index;

/**
 * A setting that names a file or folder, as it is typed.
 *
 * @param folder the repository folder of a call by name; otherwise blank
 * @param extension what a run may add to the name, with its dot
 */
public record Link(Usage usage, Way way, String folder, String name, String extension) {
    /** How the name is meant. */
    public enum Way {
        CALL_BY_FILE,
        CALL_BY_NAME,
        /** Some steps take a folder here, and pick files from it. */
        FILE,
        /** A folder, or a text that only looks like a path. */
        OTHER
    }

    public boolean isCall() {
        return way == Way.CALL_BY_FILE || way == Way.CALL_BY_NAME;
    }

    /** Folder and name as one. */
    public String typed() {
        return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
    }
}
