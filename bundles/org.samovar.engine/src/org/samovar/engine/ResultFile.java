package org.samovar.engine;

import org.samovar.core.file.Location;

/**
 * A file that a step or entry has listed for the entries after it.
 *
 * @param flow the name of the transformation or job that listed it
 * @param origin the name of the step or entry
 */
public record ResultFile(Location location, Kind kind, String flow, String origin, long listedAtMillis) {
    /** What a file is for. */
    public enum Kind {
        GENERAL("General"),
        LOG("Log"),
        ERRORLINE("Error line"),
        ERROR("Error"),
        WARNING("Warning");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }
}
