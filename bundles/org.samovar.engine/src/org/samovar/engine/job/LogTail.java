package org.samovar.engine.job;

import java.util.ArrayDeque;
import java.util.Deque;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.log.LogLines;
import org.samovar.engine.log.LogSink;

/** Passes a log on, and keeps its last messages for the next entry. */
final class LogTail implements LogSink {
    private static final int MESSAGES_KEPT = 200;

    private final LogSink next;
    private final Deque<Message> messages = new ArrayDeque<>();

    private record Message(long millis, LogLevel level, String subject, String text) {}

    LogTail(LogSink next) {
        this.next = next;
    }

    @Override
    public void write(LogLevel level, String subject, String message) {
        next.write(level, subject, message);
        synchronized (this) {
            messages.add(new Message(System.currentTimeMillis(), level, subject, message));
            if (messages.size() > MESSAGES_KEPT) {
                messages.remove();
            }
        }
    }

    synchronized String text() {
        StringBuilder lines = new StringBuilder();
        for (Message message : messages) {
            lines.append(LogLines.of(message.millis(), message.level(), message.subject(), message.text()));
        }
        return lines.toString();
    }
}
