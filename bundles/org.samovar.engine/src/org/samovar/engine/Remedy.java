package org.samovar.engine;

import java.util.List;

/** An edit that would cure a finding of an {@link Inspection}. */
public record Remedy(Kind kind, String subject, List<String> names) {
    /** What the subject and the names are. */
    public enum Kind {
        /** Sorts the rows of the subject, an info step or blank for the main input, by the named fields. */
        SORT,
        /** Puts the one name in place of the subject, a field that is not there. */
        OTHER_FIELD,
        /** Declares the subject as a parameter. */
        PARAMETER
    }
}
