package org.samovar.engine.log;

import java.util.Optional;

/** Kettle's log levels, from the quietest. */
public enum LogLevel {
    NOTHING,
    ERROR,
    MINIMAL,
    BASIC,
    DETAILED,
    DEBUG,
    ROWLEVEL;

    /** Finds a level by its name in any letter case. */
    public static Optional<LogLevel> named(String name) {
        for (LogLevel level : values()) {
            if (level.name().equalsIgnoreCase(name)) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }
}
