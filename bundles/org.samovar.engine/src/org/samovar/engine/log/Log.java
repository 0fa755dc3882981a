package org.samovar.engine.log;

/** The log of one subject, which drops messages above the run's level. */
public record Log(LogSink sink, LogLevel threshold, String subject) {
    public boolean shows(LogLevel level) {
        return level != LogLevel.NOTHING && level.compareTo(threshold) <= 0;
    }

    public void write(LogLevel level, String message) {
        if (shows(level)) {
            sink.write(level, subject, message);
        }
    }

    public Log about(String otherSubject) {
        return new Log(sink, threshold, otherSubject);
    }
}
