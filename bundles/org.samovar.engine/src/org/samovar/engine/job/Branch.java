package org.samovar.engine.job;

import java.util.List;
import org.samovar.engine.Debugger;
import org.samovar.engine.Result;

/** What one thread of a job, through the jobs that it calls, has been told by the debugger. */
final class Branch {

    /** The branch is held before its next entry in a job of at most this depth. No job has the depth 0. */
    private int stepDepth;

    /** Waits if the entry has a breakpoint, or a step ends here. */
    void reach(JobWalk job, JobGraph.Vertex entry, Result previous) throws InterruptedException {
        Debugger debugger = job.top().host().debugger().orElse(null);
        if (debugger != null
                && (job.depth() <= stepDepth
                        || debugger.hasBreakpoint(job.invocation().file(), entry.name(), entry.copy()))) {
            HeldEntry hold = new HeldEntry(job, entry, previous);
            debugger.held(hold);
            stepDepth = hold.awaitStepDepth();
        }
    }

    /** A step into a fork ends in each of its branches. */
    Branch fork() {
        Branch forked = new Branch();
        forked.stepDepth = stepDepth;
        return forked;
    }

    /** A step past the end of a branch ends at what follows them all. */
    void join(List<Branch> forks) {
        stepDepth = forks.stream().mapToInt(fork -> fork.stepDepth).max().orElse(0);
    }
}
