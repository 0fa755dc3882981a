package org.samovar.engine.log;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Passes a run's log to the logger {@code org.samovar}. */
public final class Slf4jSink implements LogSink {
    private final Logger logger = LoggerFactory.getLogger("org.samovar");

    @Override
    public void write(LogLevel level, String subject, String message) {
        Level mapped = switch (level) {
            case NOTHING, ERROR -> Level.ERROR;
            case MINIMAL, BASIC -> Level.INFO;
            case DETAILED, DEBUG -> Level.DEBUG;
            case ROWLEVEL -> Level.TRACE;
        };
        logger.atLevel(mapped).log("{} - {}", subject, message);
    }
}
