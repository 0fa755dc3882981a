package org.samovar.engine.job;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.samovar.core.SamovarException;
import org.samovar.engine.Invocation;
import org.samovar.engine.Result;
import org.samovar.engine.Run;
import org.samovar.engine.RunResult;
import org.samovar.engine.StepCounters;
import org.samovar.engine.run.Runs;
import org.samovar.engine.run.TopRun;

/** A job that no other job runs, on a thread of its own. */
public final class JobRun implements Run {
    private final JobWalk walk;
    private final JobLedger ledger;
    private final Thread thread;
    private final CompletableFuture<RunResult> completion = new CompletableFuture<>();
    private volatile boolean cancelled;

    private JobRun(JobWalk walk, JobLedger ledger) {
        this.walk = walk;
        this.ledger = ledger;
        thread = new Thread(this::execute, walk.invocation().file().name());
    }

    public static Run start(Invocation invocation, TopRun top) {
        try {
            JobLedger ledger = new JobLedger();
            JobRun run = new JobRun(new JobWalk(invocation, null, top, ledger), ledger);
            run.thread.start();
            return run;
        } catch (IOException | SamovarException e) {
            return Runs.refused(List.of(SamovarException.describe(e)), invocation.log());
        }
    }

    private void execute() {
        Result result = Result.EMPTY.failed();
        try {
            result = walk.run(new Branch());
        } finally {
            RunResult.Outcome ended = result.success() ? RunResult.Outcome.SUCCEEDED : RunResult.Outcome.FAILED;
            completion.complete(new RunResult(
                    cancelled ? RunResult.Outcome.CANCELLED : ended,
                    ledger.errors(),
                    counters(),
                    result,
                    ledger.assignments().list()));
        }
    }

    @Override
    public RunResult await() throws InterruptedException {
        thread.join();
        return completion.join();
    }

    @Override
    public CompletionStage<RunResult> completion() {
        return completion.minimalCompletionStage();
    }

    @Override
    public void cancel() {
        if (!completion.isDone()) {
            cancelled = true;
            walk.stop();
            thread.interrupt();
        }
    }

    @Override
    public void setPaused(boolean paused) {
        walk.top().gate().setClosed(paused);
    }

    @Override
    public List<StepCounters> counters() {
        return ledger.counters();
    }
}
