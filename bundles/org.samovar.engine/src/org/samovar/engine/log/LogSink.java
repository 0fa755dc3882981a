package org.samovar.engine.log;

/** Receives a run's log, from any of its threads. */
@FunctionalInterface
public interface LogSink {
    /**
     * Takes one message, which may have several lines.
     *
     * @param subject the transformation's name, or a step's name and copy such as {@code sort.0}
     */
    void write(LogLevel level, String subject, String message);
}
