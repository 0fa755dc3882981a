package org.samovar.search.index;

import static org.samovar.search.Messages.message;

/** The kinds of thing whose usages can be found. */
public enum Kind {
    TABLE,
    COLUMN,
    CONNECTION,
    VARIABLE,
    PARAMETER,
    FILE;

    boolean ignoresCase() {
        return this == TABLE || this == COLUMN || this == CONNECTION;
    }

    public String label() {
        return switch (this) {
            case TABLE -> message("kind.table");
            case COLUMN -> message("kind.column");
            case CONNECTION -> message("kind.connection");
            case VARIABLE -> message("kind.variable");
            case PARAMETER -> message("kind.parameter");
            case FILE -> message("kind.file");
        };
    }
}
