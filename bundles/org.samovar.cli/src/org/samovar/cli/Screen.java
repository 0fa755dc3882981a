package org.samovar.cli;

import java.io.PrintStream;

/** Standard output and error, with room for one status line that stays below all that is printed. */
final class Screen {
    private static final String ERASE_LINE = "\r\033[K";
    // A wrapped status could not be erased, so wrapping is off, and the echo of Ctrl+C lands at the line's start.
    private static final String STATUS_START = "\033[?7l";
    private static final String STATUS_END = "\033[?7h\r";

    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private String status = "";

    /** Whether standard input and output are a terminal that can erase a line. */
    static boolean isTerminal() {
        // Java 22 to 24 otherwise offer a console even when the output is redirected.
        System.setProperty("jdk.console", "java.base");
        return System.console() != null && !"dumb".equals(System.getenv("TERM"));
    }

    void print(String lines) {
        print(out, lines);
    }

    void printError(String lines) {
        print(err, lines);
    }

    /** Replaces the status line. The empty text removes it. */
    synchronized void showStatus(String text) {
        if (!status.isEmpty() || !text.isEmpty()) {
            out.print(text.isEmpty() ? ERASE_LINE : ERASE_LINE + STATUS_START + text + STATUS_END);
            out.flush();
        }
        status = text;
    }

    private synchronized void print(PrintStream stream, String lines) {
        String shown = status;
        showStatus("");
        stream.print(lines);
        stream.flush();
        showStatus(shown);
    }
}
