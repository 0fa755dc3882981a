package org.samovar.engine.log;

import java.util.Locale;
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

    /** As Kettle spells it. */
    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }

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
