package org.samovar.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.samovar.core.SamovarException;
import org.samovar.core.text.Nearest;
import org.samovar.core.variable.KettleHome;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Registry;
import org.samovar.engine.RunOptions;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.DeclarationCache;

/** One call of Pan or Kitchen: it checks the options, opens the log and reports what goes wrong. */
final class Command {
    private final Tool tool;
    private final CommandLine line;
    private final Screen screen;
    private final ConsoleLog sink;
    private final Log log;

    private Command(Tool tool, CommandLine line, Screen screen, ConsoleLog sink) {
        this.tool = tool;
        this.line = line;
        this.screen = screen;
        this.sink = sink;
        log = new Log(sink, LogLevel.named(line.value(Option.LEVEL)).orElse(LogLevel.BASIC), tool.toString());
        log.secrets().add(line.value(Option.PASS));
    }

    /** Returns the exit code. */
    static int run(Tool tool, List<String> arguments, Registry registry) {
        Screen screen = new Screen();
        CommandLine line = new CommandLine(arguments, tool.options());
        if (line.has(Option.HELP) || String.join("", arguments).isBlank()) {
            screen.print(Help.of(tool.synopsis(), tool.options()));
            return (line.has(Option.HELP) ? ExitCode.SUCCESS : ExitCode.USAGE_PRINTED).code();
        }
        if (line.has(Option.VERSION)) {
            screen.print("Samovar " + Engine.VERSION + System.lineSeparator());
            if (!line.has(Option.FILE) && !line.has(tool.nameOption())) {
                return ExitCode.VERSION_PRINTED.code();
            }
        }
        if (line.has(Option.DIFF)) {
            return new DiffCommand(screen, DeclarationCache.of(registry)).run(line.positional());
        }
        try (Cancellation cancellation = new Cancellation()) {
            ConsoleLog sink = new ConsoleLog(tool, screen, cancellation);
            int code;
            try (sink) {
                code = new Command(tool, line, screen, sink).reportingErrors(registry, cancellation);
            }
            return sink.hasFailed() ? ExitCode.FAILED.code() : code;
        }
    }

    private int reportingErrors(Registry registry, Cancellation cancellation) {
        try {
            openLog();
            if (!line.errors().isEmpty()) {
                return refuse(ExitCode.BAD_OPTION, line.errors());
            }
            List<String> obstacles = obstacles();
            return obstacles.isEmpty() ? execute(registry, cancellation) : refuse(ExitCode.NOTHING_RUN, obstacles);
        } catch (SamovarException e) {
            return fail(ExitCode.FAILED, e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return fail(ExitCode.FAILED, "The run was interrupted.", e);
        } catch (IOException | RuntimeException | Error e) {
            return fail(ExitCode.UNEXPECTED, SamovarException.describe(e), e);
        }
    }

    private int execute(Registry registry, Cancellation cancellation) throws IOException, InterruptedException {
        Map<String, String> variables = KettleHome.variables();
        try (Engine engine = new Engine(registry, Command.class.getClassLoader());
                Origin origin = new Origin(tool, line, variables, log, engine)) {
            FlowFile file;
            try {
                if (line.has(Option.TEST)) {
                    return new TestCommand(line, screen, log, cancellation, variables).run(engine, registry);
                }
                if (line.has(Option.EXPREP)) {
                    origin.export();
                    return ExitCode.SUCCESS.code();
                }
                if (line.has(Option.CHECK)) {
                    return new CheckCommand(line, screen, variables).run(engine, origin.repositoryInFiles());
                }
                if (origin.isListing()) {
                    screen.print(origin.listing());
                    return ExitCode.SUCCESS.code();
                }
                log.write(LogLevel.MINIMAL, "Start of run.");
                file = origin.load();
            } catch (IOException | SamovarException e) {
                return fail(tool.notLoaded(), SamovarException.describe(e), e);
            }
            RunOptions options = new RunOptions().repository(origin.repository());
            return new RunCommand(line, screen, log, cancellation, variables).run(engine, file, options);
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
        line.warnings().forEach(log::warn);
    }

    private void confirmLevel(String typed) {
        List<String> levels = new ArrayList<>();
        for (LogLevel level : LogLevel.values()) {
            levels.add(level.toString());
        }
        if (LogLevel.named(typed).isEmpty()) {
            log.warn("There is no level " + typed + ", so Basic is used. " + Nearest.hint(typed, levels));
        }
        log.write(LogLevel.MINIMAL, "Logging is at level : " + log.threshold());
    }

    private List<String> obstacles() {
        List<String> obstacles = new ArrayList<>();
        for (Option option : tool.options()) {
            if (line.has(option)
                    && (option.support() == Option.Support.REFUSED
                            || option == Option.CAPTURE && tool == Tool.KITCHEN)) {
                obstacles.add("The option " + option + " is not supported.");
            }
        }
        boolean named = line.has(Option.FILE)
                || line.has(tool.nameOption())
                || line.has(Option.EXPREP)
                || Origin.isListing(tool, line);
        if (line.has(Option.CHECK) && (!line.has(Option.FILE) || line.has(Option.EXPREP))) {
            obstacles.add("The option -check needs -file, with a file or a folder, and goes without -exprep.");
        }
        if (line.has(Option.TEST) ? !line.has(Option.FILE) && line.positional().isEmpty() : line.has(Option.JUNIT)) {
            obstacles.add("Data tests are run with -test and a folder, as in -test -file=etl -junit=results.xml.");
        }
        if (obstacles.isEmpty() && !named && !line.has(Option.TEST)) {
            String example = "FILE";
            for (String argument : line.positional()) {
                example = argument.endsWith(tool.kind().extension()) ? argument : example;
            }
            obstacles.add(
                    "There is nothing to run. Name a " + tool.kind() + " with -file=" + example + ", or see -help.");
        }
        return obstacles;
    }

    private int refuse(ExitCode exit, List<String> reasons) {
        // What stops the command itself is told at every level, as in Kettle.
        for (String reason : reasons) {
            sink.write(LogLevel.ERROR, log.subject(), log.secrets().mask(reason));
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
