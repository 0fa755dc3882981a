package org.samovar.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.log.LogLines;
import org.samovar.engine.log.LogSink;

/** The log in Kettle's line shape: errors on standard error, the rest on standard output, and all in the log file. */
final class ConsoleLog implements LogSink, AutoCloseable {
    private final Tool tool;
    private final Screen screen;
    private final Cancellation cancellation;
    private WrittenFile target;
    private OutputStream file;
    private boolean failed;

    /** If the log file fails, the run is cancelled. */
    ConsoleLog(Tool tool, Screen screen, Cancellation cancellation) {
        this.tool = tool;
        this.screen = screen;
        this.cancellation = cancellation;
    }

    synchronized void appendTo(WrittenFile logFile) {
        target = logFile;
        file = logFile.open(true);
    }

    /** Whether the log file lacks lines. */
    synchronized boolean hasFailed() {
        return failed;
    }

    @Override
    public void write(LogLevel level, String subject, String message) {
        if (!writeLines(level, subject, message)) {
            cancellation.request();
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            fail(e);
        }
    }

    private synchronized boolean writeLines(LogLevel level, String subject, String message) {
        String lines = LogLines.of(System.currentTimeMillis(), level, subject, message);
        if (level == LogLevel.ERROR) {
            screen.printError(lines);
        } else {
            screen.print(lines);
        }
        try {
            if (file != null && !failed) {
                file.write(lines.getBytes(StandardCharsets.UTF_8));
            }
            return true;
        } catch (IOException e) {
            fail(e);
            return false;
        }
    }

    private void fail(IOException cause) {
        failed = true;
        screen.printError(LogLines.of(
                System.currentTimeMillis(),
                LogLevel.ERROR,
                tool.toString(),
                target.failure(cause).getMessage()));
    }
}
