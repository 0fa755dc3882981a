package org.samovar.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.samovar.core.SamovarException;
import org.samovar.engine.StepRegistry;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;

/** The command that runs a transformation. */
public final class Pan {
    static final String VERSION = "0.1.0";
    static final String SUBJECT = "Pan";

    private static final List<Option> OPTIONS = List.of(Option.values());
    private static final String SYNOPSIS = "Usage: pan.sh -file=FILE [OPTION]...\nRuns a Kettle transformation (.ktr).";

    private final CommandLine line;
    private final Screen screen;
    private final ConsoleLog sink;
    private final Log log;

    private Pan(CommandLine line, Screen screen, ConsoleLog sink) {
        this.line = line;
        this.screen = screen;
        this.sink = sink;
        log = new Log(sink, LogLevel.named(line.value(Option.LEVEL)).orElse(LogLevel.BASIC), SUBJECT);
    }

    /** Runs with the steps on the class path, and exits. */
    public static void main(String[] arguments) {
        System.exit(run(List.of(arguments), StepRegistry.onClassPath(Pan.class.getClassLoader())));
    }

    /** Does what the arguments say, on {@code System.out} and {@code System.err}, and returns the exit code. */
    public static int run(List<String> arguments, StepRegistry steps) {
        Screen screen = new Screen();
        CommandLine line = new CommandLine(arguments, OPTIONS);
        if (line.has(Option.HELP) || String.join("", arguments).isBlank()) {
            screen.print(Help.of(SYNOPSIS, OPTIONS));
            return (line.has(Option.HELP) ? ExitCode.SUCCESS : ExitCode.USAGE_PRINTED).code();
        }
        if (line.has(Option.VERSION)) {
            screen.print("Samovar " + VERSION + System.lineSeparator());
            if (!line.has(Option.FILE)) {
                return ExitCode.VERSION_PRINTED.code();
            }
        }
        try (Cancellation cancellation = new Cancellation()) {
            ConsoleLog sink = new ConsoleLog(screen, cancellation);
            int code;
            try (sink) {
                code = new Pan(line, screen, sink).reportingErrors(steps, cancellation);
            }
            return sink.hasFailed() ? ExitCode.FAILED.code() : code;
        }
    }

    private int reportingErrors(StepRegistry steps, Cancellation cancellation) {
        try {
            openLog();
            if (!line.errors().isEmpty()) {
                return refuse(ExitCode.BAD_OPTION, line.errors());
            }
            List<String> obstacles = obstacles();
            if (!obstacles.isEmpty()) {
                return refuse(ExitCode.NOTHING_RUN, obstacles);
            }
            return new TransformationCommand(line, screen, log, cancellation).run(steps);
        } catch (SamovarException e) {
            return fail(ExitCode.FAILED, e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return fail(ExitCode.FAILED, "The run was interrupted.", e);
        } catch (IOException | RuntimeException | Error e) {
            return fail(ExitCode.UNEXPECTED, SamovarException.describe(e), e);
        }
    }

    private void openLog() {
        Option option = line.has(Option.LOGFILE) ? Option.LOGFILE : Option.LOG;
        if (line.has(option)) {
            sink.appendTo(WrittenFile.of(line, option));
        }
        if (line.has(Option.LEVEL)) {
            confirmLevel(line.value(Option.LEVEL));
        }
        for (String warning : line.warnings()) {
            warn(log, warning);
        }
    }

    private void confirmLevel(String typed) {
        List<String> levels = new ArrayList<>();
        for (LogLevel level : LogLevel.values()) {
            levels.add(level.name().charAt(0) + level.name().substring(1).toLowerCase(Locale.ROOT));
        }
        if (LogLevel.named(typed).isEmpty()) {
            warn(log, "There is no level " + typed + ", so Basic is used. " + Nearest.hint(typed, levels));
        }
        log.write(
                LogLevel.MINIMAL,
                "Logging is at level : " + levels.get(log.threshold().ordinal()));
    }

    /** Without the word ERROR, for which scripts search the log. */
    static void warn(Log log, String warning) {
        log.write(LogLevel.MINIMAL, "Warning: " + warning);
    }

    private List<String> obstacles() {
        List<String> obstacles = new ArrayList<>();
        for (Option option : OPTIONS) {
            if (line.has(option) && option.support() == Option.Support.REFUSED) {
                obstacles.add("The option " + option + " is not supported.");
            } else if (line.has(option)
                    && option.support() == Option.Support.NEEDS_REPOSITORY
                    && !line.has(Option.NOREP)) {
                obstacles.add("The option " + option + " is for repositories, which are not supported. Use -file.");
            }
        }
        if (obstacles.isEmpty() && !line.has(Option.FILE)) {
            String example = "FILE";
            for (String argument : line.positional()) {
                example = argument.endsWith(".ktr") ? argument : example;
            }
            obstacles.add("There is nothing to run. Name a transformation with -file=" + example + ", or see -help.");
        }
        return obstacles;
    }

    private int refuse(ExitCode exit, List<String> reasons) {
        // What stops Pan itself is told at every level, as in Kettle.
        for (String reason : reasons) {
            sink.write(LogLevel.ERROR, SUBJECT, reason);
        }
        return exit.code();
    }

    private int fail(ExitCode exit, String message, Throwable cause) {
        StringWriter text = new StringWriter().append(message);
        if (log.shows(LogLevel.DEBUG)) {
            cause.printStackTrace(new PrintWriter(text.append("\n")));
        }
        return refuse(exit, List.of(text.toString()));
    }
}
