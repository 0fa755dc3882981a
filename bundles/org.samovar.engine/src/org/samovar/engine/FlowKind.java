package org.samovar.engine;

import java.util.Locale;

/** The two things that can run. */
public enum FlowKind {
    TRANSFORMATION(".ktr"),
    JOB(".kjb");

    private final String extension;

    FlowKind(String extension) {
        this.extension = extension;
    }

    /** With its dot. */
    public String extension() {
        return extension;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
