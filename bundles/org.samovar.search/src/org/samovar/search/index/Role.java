package org.samovar.search.index;

import static org.samovar.search.Messages.message;

/** What a usage does with the thing that it names. */
public enum Role {
    DEFINES,
    READS,
    WRITES,
    SETS,
    PASSES,
    CALLS,
    /** The declaration does not tell more. */
    USES,
    /** Another setting takes its effect away. */
    SWITCHED_OFF,
    /** Only a run can tell which file is meant. */
    POSSIBLE,
    /** The name stands in code, or in a step of an unknown type. */
    TEXT;

    public String label() {
        return switch (this) {
            case DEFINES -> message("role.defines");
            case READS -> message("role.reads");
            case WRITES -> message("role.writes");
            case SETS -> message("role.sets");
            case PASSES -> message("role.passes");
            case CALLS -> message("role.calls");
            case USES -> message("role.uses");
            case SWITCHED_OFF -> message("role.switchedOff");
            case POSSIBLE -> message("role.possible");
            case TEXT -> message("role.text");
        };
    }

    public boolean isCertain() {
        return this != SWITCHED_OFF && this != POSSIBLE && this != TEXT;
    }
}
