package org.samovar.engine.log;

import java.util.ArrayDeque;
import java.util.Deque;

/** Passes a log on, and keeps its last messages. */
public final class LogTail implements LogSink {
    private final int messagesKept;

    private final LogSink next;
    private final Deque<Message> messages = new ArrayDeque<>();

    private record Message(long millis, LogLevel level, String subject, String text) {}

    public LogTail(LogSink next, int messagesKept) {
        this.messagesKept = messagesKept;
        this.next = next;
    }

    @Override
    public void write(LogLevel level, String subject, String message) {
        next.write(level, subject, message);
        synchronized (this) {
            messages.add(new Message(System.currentTimeMillis(), level, subject, message));
            if (messages.size() > messagesKept) {
                messages.remove();
            }
        }
    }

    public synchronized String text() {
        StringBuilder lines = new StringBuilder();
        for (Message message : messages) {
            lines.append(LogLines.of(message.millis(), message.level(), message.subject(), message.text()));
        }
        return lines.toString();
    }
}
