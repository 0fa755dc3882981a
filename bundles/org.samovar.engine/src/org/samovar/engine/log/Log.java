package org.samovar.engine.log;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.samovar.core.variable.KnownSecrets;

/** The log of one subject, which drops messages above the run's level, and masks passwords before any sink sees them. */
public record Log(LogSink sink, LogLevel threshold, String subject, KnownSecrets secrets) {
    /** The first log of a run. All others derive from it. */
    public Log(LogSink sink, LogLevel threshold, String subject) {
        this(sink, threshold, subject, new KnownSecrets());
    }

    public boolean shows(LogLevel level) {
        return level != LogLevel.NOTHING && level.compareTo(threshold) <= 0;
    }

    public void write(LogLevel level, String message) {
        if (shows(level)) {
            sink.write(level, subject, secrets.mask(message));
        }
    }

    /** Without the word ERROR, for which scripts search the log. */
    public void warn(String message) {
        write(LogLevel.MINIMAL, "Warning: " + message);
    }

    /** An error, with the cause's stack trace at Debug level. */
    public void failure(String message, Throwable cause) {
        write(LogLevel.ERROR, message);
        if (shows(LogLevel.DEBUG)) {
            StringWriter trace = new StringWriter();
            cause.printStackTrace(new PrintWriter(trace));
            write(LogLevel.DEBUG, trace.toString());
        }
    }

    public Log about(String otherSubject) {
        return new Log(sink, threshold, otherSubject, secrets);
    }

    public Log to(LogSink otherSink) {
        return new Log(otherSink, threshold, subject, secrets);
    }
}
