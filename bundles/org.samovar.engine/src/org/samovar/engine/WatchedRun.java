package org.samovar.engine;

import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;

/** A run whose cancelling also reaches its files, for which any of its threads may be waiting on a server. */
record WatchedRun(Run run, AtomicBoolean cancelled) implements Run {
    @Override
    public RunResult await() throws InterruptedException {
        return run.await();
    }

    @Override
    public CompletionStage<RunResult> completion() {
        return run.completion();
    }

    /** The run first, so that it does not take the broken calls for failures. */
    @Override
    public void cancel() {
        run.cancel();
        cancelled.set(true);
    }

    @Override
    public void setPaused(boolean paused) {
        run.setPaused(paused);
    }

    @Override
    public List<StepCounters> counters() {
        return run.counters();
    }
}
