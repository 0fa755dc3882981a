package org.samovar.cli;

import java.io.IOException;
import java.util.Map;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Run;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;

/** Runs a loaded transformation or job as the command line says, or lists its parameters. */
record RunCommand(CommandLine line, Screen screen, Log log, Cancellation cancellation, Map<String, String> variables) {
    /** The variable through which a transformation chooses the exit code of its failure. */
    private static final String CHOSEN_CODE = "KETTLE_TRANS_PAN_JVM_EXIT_CODE";

    /** Returns the exit code. */
    int run(Engine engine, FlowFile file, RunOptions options) throws IOException, InterruptedException {
        long startMillis = System.currentTimeMillis();
        Parameters parameters = new Parameters(file.parameters(), line.assignments());
        parameters.warnings().forEach(log::warn);
        if (line.has(Option.LISTPARAM)) {
            screen.print(parameters.listing());
            return ExitCode.NOTHING_RUN.code();
        }
        if (cancellation.isRequested()) {
            return cancelled();
        }
        parameters.passTo(options.variables(variables)
                .arguments(line.positional())
                .level(log.threshold())
                .log(log.sink()));
        RunResult result;
        try (Capture capture = line.has(Option.CAPTURE) ? new Capture(WrittenFile.of(line, Option.CAPTURE)) : null) {
            result = await(engine.start(file, options.rows(capture)));
        }
        boolean isJob = file.kind() == FlowKind.JOB;
        Summary summary = new Summary(startMillis, System.currentTimeMillis());
        return switch (result.outcome()) {
            case SUCCEEDED, STOPPED -> {
                summary.logTimes(log);
                if (!isJob) {
                    summary.logSteps(log.about(file.name()), result.steps());
                }
                yield ExitCode.SUCCESS.code();
            }
            case FAILED -> {
                if (isJob) {
                    log.write(LogLevel.ERROR, "Finished with errors");
                }
                summary.logTimes(log);
                yield isJob ? ExitCode.FAILED.code() : failureCode(result, parameters);
            }
            case REFUSED -> (isJob ? ExitCode.FAILED : ExitCode.NOT_STARTED).code();
            case CANCELLED -> cancelled();
        };
    }

    private RunResult await(Run run) throws InterruptedException {
        cancellation.watch(run);
        Progress progress = new Progress(run, screen);
        if (log.shows(LogLevel.ERROR)) {
            progress.start();
        }
        try {
            return run.await();
        } finally {
            progress.stop();
        }
    }

    private int failureCode(RunResult result, Parameters parameters) {
        String chosen = parameters.valueOr(CHOSEN_CODE, variables.getOrDefault(CHOSEN_CODE, ""));
        for (RunResult.Assignment set : result.variables()) {
            chosen = set.name().equals(CHOSEN_CODE) ? set.value() : chosen;
        }
        try {
            return chosen.isBlank() ? ExitCode.FAILED.code() : Integer.parseInt(chosen.strip());
        } catch (NumberFormatException _) {
            log.write(LogLevel.ERROR, CHOSEN_CODE + " is '" + chosen + "', where a whole number was expected.");
            return ExitCode.FAILED.code();
        }
    }

    private int cancelled() {
        log.write(LogLevel.ERROR, "The run was cancelled.");
        return ExitCode.FAILED.code();
    }
}
