package org.samovar.engine.job;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Invocation;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.RunResult;
import org.samovar.engine.VariableScope;
import org.samovar.engine.journal.Journal;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.run.Runs;
import org.samovar.engine.run.StartVariables;
import org.samovar.engine.run.TopRun;
import org.samovar.engine.sql.Connections;
import org.samovar.model.Job;

/** One run of a job, top-level or called. It follows the hops depth first, with a stack of its own. */
final class JobWalk {
    private static final int MAX_DEPTH = 100;

    private final Invocation invocation;
    private final JobWalk caller;
    private final TopRun top;
    private final JobLedger ledger;
    private final JobGraph graph;
    private final Variables variables;
    private final Log log;
    private final Journal journal;
    private final Set<Thread> branches = ConcurrentHashMap.newKeySet();
    private volatile boolean stopped;

    /** An entry that is to run, and what it is handed. */
    private record Visit(JobGraph.Vertex entry, Result previous, int number) {}

    /** The caller is null for the top job. */
    JobWalk(Invocation invocation, JobWalk caller, TopRun top, JobLedger ledger) throws IOException {
        this.invocation = invocation;
        this.caller = caller;
        this.top = top;
        this.ledger = ledger;
        FlowFile file = invocation.file();
        for (JobWalk above = caller; above != null; above = above.caller) {
            if (above.invocation.file().location().uri().equals(file.location().uri())) {
                throw new SetupException("The job " + file.location() + " calls itself.");
            }
        }

        if (depth() > MAX_DEPTH) {
            throw new SetupException("Jobs are nested more than " + MAX_DEPTH + " deep at " + file.location()
                    + ". Do they call each other without end?");
        }
        variables = StartVariables.of(invocation);
        synchronized (file.model()) {
            graph = new JobGraph((Job) file.model(), top.registry());
            journal = new Journal(
                    file.model(),
                    variables,
                    top,
                    connections(),
                    invocation.log().about(file.name()));
        }
        log = journal.log();
    }

    Result run(Branch branch) {
        try {
            journal.begin(() -> Result.EMPTY);
            Result result = repeat(branch);
            journal.end(isStopped(), result);
            return result;
        } catch (SamovarException e) {
            ledger.addError(log.subject(), log.secrets().mask(e.getMessage()));
            log.failure(e.getMessage(), e);
            return invocation.previous().failed();
        }
    }

    private Result repeat(Branch branch) {
        LogLevel level = caller == null ? LogLevel.MINIMAL : LogLevel.DETAILED;
        log.write(level, "Start of job execution");
        Result result;
        do {
            result = walk(
                    branch,
                    new Visit(
                            graph.start(),
                            invocation.previous(),
                            caller == null ? 0 : invocation.previous().entryNumber() + 1));
        } while (graph.repeats() && !isStopped());
        log.write(level, "Job execution finished");
        return result;
    }

    /** The result is that of the last entry. */
    private Result walk(Branch branch, Visit first) {
        Deque<Visit> pending = new ArrayDeque<>(List.of(first));
        Result last = first.previous().failed();
        while (!pending.isEmpty() && !isStopped()) {
            Visit visit = pending.pop();
            try {
                branch.reach(this, visit.entry(), visit.previous());
            } catch (InterruptedException _) {
                stop();
                break;
            }
            last = new RunningEntry(this, branch, visit.entry()).run(visit.previous(), visit.number());
            List<Visit> next = isStopped() ? List.of() : followers(visit, last);
            if (visit.entry().parallel() && next.size() > 1) {
                last = inParallel(branch, next, last);
            } else {
                for (int i = next.size() - 1; i >= 0; i--) {
                    pending.push(next.get(i));
                }
            }
        }
        return last.withSuccess(last.success() && last.errors() == 0 && !isStopped());
    }

    /** As in Kettle, errors that one follower has cleared stay cleared for the later ones. */
    private static List<Visit> followers(Visit visit, Result result) {
        List<Visit> followers = new ArrayList<>();
        Result handed = result;
        for (JobGraph.Edge edge : visit.entry().edges()) {
            if (edge.isFollowedAfter(result)) {
                handed = edge.to().keepsErrors() ? handed : handed.with(handed.success(), 0);
                followers.add(new Visit(edge.to(), handed, visit.number() + 1));
            }
        }
        return followers;
    }

    /** As in Kettle, only a branch's errors make the whole false. */
    private Result inParallel(Branch trunk, List<Visit> visits, Result forked) {
        List<Branch> forks = visits.stream().map(_ -> trunk.fork()).toList();
        Result[] results = new Result[visits.size()];
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < results.length; i++) {
            int branch = i;
            results[branch] = forked.failed();
            Thread thread = new Thread(
                    () -> results[branch] = walk(forks.get(branch), visits.get(branch)),
                    log.subject() + " - " + visits.get(i).entry());
            threads.add(thread);
            branches.add(thread);
            thread.start();
        }
        join(threads);
        trunk.join(forks);
        Result all = visits.getLast().previous();
        List<Row> rows = new ArrayList<>(forked.rows());
        for (Result result : results) {
            all = all.with(all.success(), all.errors() + result.errors())
                    .withFiles(all.files().plus(result.files()));
            rows.addAll(result.rows() == forked.rows() ? List.of() : result.rows());
        }
        return all.withRows(Collections.unmodifiableList(rows));
    }

    private void join(List<Thread> threads) {
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException _) {
            stop();
            threads.forEach(Runs::joinUninterruptibly);
        }
        threads.forEach(branches::remove);
    }

    /** Starts no further entry, and interrupts those that run in parallel. */
    void stop() {
        stopped = true;
        branches.forEach(Thread::interrupt);
    }

    boolean isStopped() {
        return stopped || caller != null && caller.isStopped();
    }

    void setVariable(String name, String value, VariableScope scope) {
        log.secrets().addIfNamedSo(name, value);
        JobWalk job = this;
        for (int reached = 0; job != null && reached < scope.jobs(); reached++) {
            job.variables.set(name, value);
            job = job.caller;
        }
        // A step may have called the first job from within further ones.
        if (scope.jobs() > depth()) {
            ledger.assignments()
                    .add(new RunResult.Assignment(
                            name, value, scope == VariableScope.GP_JOB ? VariableScope.PARENT_JOB : scope));
        }
        if (scope == VariableScope.JVM) {
            top.globals().set(name, value);
        }
    }

    int depth() {
        return caller == null ? 1 : caller.depth() + 1;
    }

    Invocation invocation() {
        return invocation;
    }

    TopRun top() {
        return top;
    }

    JobLedger ledger() {
        return ledger;
    }

    Variables variables() {
        return variables;
    }

    Log log() {
        return log;
    }

    Connections connections() {
        return top.connections(invocation.file(), variables);
    }

    Journal journal() {
        return journal;
    }
}
