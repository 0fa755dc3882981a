package org.samovar.cli;

import java.io.IOException;
import org.samovar.core.variable.KettleHome;
import org.samovar.engine.Engine;
import org.samovar.engine.Run;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.StepRegistry;
import org.samovar.engine.TransformationFile;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;

/** Loads the transformation of a valid command line, and runs it or lists its parameters. */
record TransformationCommand(CommandLine line, Screen screen, Log log, Cancellation cancellation) {
    /** The variable through which a transformation chooses the exit code of its failure. */
    private static final String CHOSEN_CODE = "KETTLE_TRANS_PAN_JVM_EXIT_CODE";

    /** Returns the exit code. */
    int run(StepRegistry steps) throws IOException, InterruptedException {
        log.write(LogLevel.MINIMAL, "Start of run.");
        long startMillis = System.currentTimeMillis();
        try (Engine engine = new Engine(steps)) {
            TransformationFile file = engine.load(line.value(Option.FILE));
            Parameters parameters = new Parameters(file.model().getParameters(), line.assignments());
            for (String warning : parameters.warnings()) {
                Pan.warn(log, warning);
            }
            if (line.has(Option.LISTPARAM)) {
                screen.print(parameters.listing());
                return ExitCode.NOTHING_RUN.code();
            }
            if (cancellation.isRequested()) {
                return cancelled();
            }
            RunOptions options = new RunOptions()
                    .variables(KettleHome.variables())
                    .level(log.threshold())
                    .log(log.sink());
            parameters.passTo(options);
            RunResult result;
            try (Capture capture =
                    line.has(Option.CAPTURE) ? new Capture(WrittenFile.of(line, Option.CAPTURE)) : null) {
                result = await(engine.start(file, options.rows(capture)));
            }
            Summary summary = new Summary(startMillis, System.currentTimeMillis());
            return switch (result.outcome()) {
                case SUCCEEDED, STOPPED -> {
                    summary.logTimes(log);
                    summary.logSteps(log.about(file.model().getName()), result.steps());
                    yield ExitCode.SUCCESS.code();
                }
                case FAILED -> {
                    summary.logTimes(log);
                    yield failureCode(result, parameters, options);
                }
                case REFUSED -> ExitCode.NOT_STARTED.code();
                case CANCELLED -> cancelled();
            };
        }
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

    private int failureCode(RunResult result, Parameters parameters, RunOptions options) {
        String chosen = parameters.valueOr(CHOSEN_CODE, options.variables().getOrDefault(CHOSEN_CODE, ""));
        for (RunResult.Assignment set : result.variables()) {
            chosen = set.name().equals(CHOSEN_CODE) ? set.value() : chosen;
        }
        try {
            return chosen.isBlank() ? ExitCode.FAILED.code() : Integer.parseInt(chosen.strip());
        } catch (NumberFormatException e) {
            log.write(LogLevel.ERROR, CHOSEN_CODE + " is '" + chosen + "', where a whole number was expected.");
            return ExitCode.FAILED.code();
        }
    }

    private int cancelled() {
        log.write(LogLevel.ERROR, "The run was cancelled.");
        return ExitCode.FAILED.code();
    }
}
