package org.samovar.engine.job;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.samovar.core.variable.KnownSecrets;
import org.samovar.core.variable.Secrets;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Hold;
import org.samovar.engine.Result;

/** The wait of a branch before an entry. */
final class HeldEntry implements Hold {

    private final JobWalk walk;
    private final JobGraph.Vertex entry;
    private final Result previous;
    private final SortedMap<String, String> variables;
    private boolean held = true;
    private int stepDepth;

    HeldEntry(JobWalk walk, JobGraph.Vertex entry, Result previous) {
        this.walk = walk;
        this.entry = entry;
        this.previous = previous;
        SortedMap<String, String> shown = new TreeMap<>(walk.variables().all());
        shown.replaceAll(this::masked);
        variables = Collections.unmodifiableSortedMap(shown);
    }

    /** That a password is empty is worth seeing. */
    private String masked(String name, String value) {
        return !value.isEmpty() && (Secrets.isSecretName(name) || Secrets.holdsSecret(value))
                ? KnownSecrets.MASK
                : walk.log().secrets().mask(value);
    }

    /** Waits to be let go, and gives the greatest depth of a job in which to hold again. */
    synchronized int awaitStepDepth() throws InterruptedException {
        try {
            while (held) {
                wait();
            }
            return stepDepth;
        } finally {
            held = false;
        }
    }

    private synchronized void release(int depth) {
        if (held) {
            held = false;
            stepDepth = depth;
            notifyAll();
        }
    }

    @Override
    public FlowFile job() {
        return walk.invocation().file();
    }

    @Override
    public String entry() {
        return entry.name();
    }

    @Override
    public int copy() {
        return entry.copy();
    }

    @Override
    public SortedMap<String, String> variables() {
        return variables;
    }

    @Override
    public Result previous() {
        return previous;
    }

    @Override
    public synchronized boolean isHeld() {
        return held;
    }

    @Override
    public void resume() {
        release(0);
    }

    @Override
    public void step() {
        release(walk.depth());
    }

    @Override
    public void stepInto() {
        release(Integer.MAX_VALUE);
    }
}
