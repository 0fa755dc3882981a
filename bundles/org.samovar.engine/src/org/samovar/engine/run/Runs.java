package org.samovar.engine.run;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.samovar.engine.Result;
import org.samovar.engine.Run;
import org.samovar.engine.RunResult;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;

/** Ways to wait for a run. */
public final class Runs {
    private Runs() {}

    /** A run that never began. */
    public static Run refused(List<String> reasons, Log log) {
        reasons.forEach(reason -> log.write(LogLevel.ERROR, reason));
        return new Ended(
                new RunResult(RunResult.Outcome.REFUSED, reasons, List.of(), Result.EMPTY.failed(), List.of()));
    }

    /** On an interrupt, cancels the run and lets it end before it throws. */
    public static RunResult awaitOrCancel(Run run) throws InterruptedException {
        try {
            return run.await();
        } catch (InterruptedException e) {
            run.cancel();
            awaitUninterruptibly(run);
            throw e;
        }
    }

    public static void awaitUninterruptibly(Run run) {
        uninterruptibly(run::await);
    }

    public static void joinUninterruptibly(Thread thread) {
        uninterruptibly(thread::join);
    }

    private static void uninterruptibly(Wait wait) {
        boolean interrupted = false;
        for (boolean done = false; !done; ) {
            try {
                wait.run();
                done = true;
            } catch (InterruptedException _) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @FunctionalInterface
    private interface Wait {
        void run() throws InterruptedException;
    }

    private record Ended(RunResult await) implements Run {
        @Override
        public CompletionStage<RunResult> completion() {
            return CompletableFuture.completedStage(await);
        }

        @Override
        public void cancel() {
            // Nothing runs.
        }

        @Override
        public void setPaused(boolean paused) {
            // Nothing runs.
        }

        @Override
        public List<StepCounters> counters() {
            return List.of();
        }
    }
}
