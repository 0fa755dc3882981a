package org.samovar.engine.job;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.FileChanges;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.Result;
import org.samovar.engine.Run;
import org.samovar.engine.RunResult;
import org.samovar.engine.Timekeeper;
import org.samovar.engine.VariableScope;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Special;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.log.LogTail;
import org.samovar.engine.run.Libraries;
import org.samovar.engine.run.Runs;
import org.samovar.engine.run.Taps;
import org.samovar.engine.run.TopRun;
import org.samovar.engine.schedule.Execution;
import org.samovar.engine.sql.Connections;
import org.samovar.model.settings.Settings;

/** One run of a job entry, and what it is given. */
final class RunningEntry implements EntryRun {
    private static final int MESSAGES_KEPT = 200;

    private final JobWalk job;
    private final Branch branch;
    private final JobGraph.Vertex entry;
    private final TopRun top;
    private final LogTail tail;
    private final Log log;
    private Conversions conversions;
    private FileChanges changes;

    RunningEntry(JobWalk job, Branch branch, JobGraph.Vertex entry) {
        this.branch = branch;
        this.job = job;
        this.entry = entry;
        top = job.top();
        tail = new LogTail(job.log().sink(), MESSAGES_KEPT);
        log = job.log().to(this::write).about(entry.name());
    }

    Result run(Result previous, int number) {
        FlowFile file = invocation().file();
        boolean isStart = entry.type() == Special.class;
        job.log().write(isStart ? LogLevel.DETAILED : LogLevel.BASIC, "Starting entry [" + entry.name() + "]");
        top.host().listener().ifPresent(listener -> listener.entryStarted(file, entry.name(), entry.copy()));
        Result result = attempt(previous).withOrigin(number, tail::text);
        job.log()
                .write(
                        isStart ? LogLevel.DETAILED : LogLevel.BASIC,
                        "Finished job entry [" + entry.name() + "] (result=[" + result.success() + "])");
        top.host().listener().ifPresent(listener -> listener.entryEnded(file, entry.name(), entry.copy(), result));
        job.journal().addEntry(entry.name(), entry.copy(), result);
        return result;
    }

    private Result attempt(Result previous) {
        try {
            top.gate().pass();
            EntryLogic logic;
            synchronized (invocation().file().model()) {
                logic = (EntryLogic)
                        Settings.bind(entry.settings(), entry.type(), variables()::expand, log.secrets()::add);
            }
            return logic.run(previous, this);
        } catch (InterruptedException _) {
            job.stop();
        } catch (IOException | RuntimeException | Error e) {
            if (!job.isStopped()) {
                job.ledger().addError(entry.name(), log.secrets().mask(SamovarException.describe(e)));
                log.to(tail).failure(SamovarException.describe(e), e);
            }
        }
        return previous.failed();
    }

    /** The errors of a child are listed where they arise. */
    private void write(LogLevel level, String subject, String message) {
        if (level == LogLevel.ERROR && subject.equals(entry.name())) {
            job.ledger().addError(entry.name(), message);
        }
        tail.write(level, subject, message);
    }

    @Override
    public Result call(Invocation child) throws IOException, InterruptedException {
        checkRunning();
        Result result = child.file().kind() == FlowKind.JOB
                ? new JobWalk(child, job, top, job.ledger()).run(branch)
                : transform(child);
        checkRunning();
        return result;
    }

    private Result transform(Invocation child) throws InterruptedException {
        Run run =
                Execution.start(child, top, Taps.NONE, Optional.of(job.journal().stamp()));
        job.ledger().started(run);
        try {
            RunResult ended = Runs.awaitOrCancel(run);
            ended.errors().forEach(error -> job.ledger().addError(entry.name(), error));
            ended.variables().forEach(set -> setVariable(set.name(), set.value(), set.scope()));
            return ended.result();
        } finally {
            job.ledger().ended(run);
        }
    }

    @Override
    public FlowFile find(ChildReference reference, FlowKind kind) throws IOException {
        return top.children().find(reference, kind, invocation().file());
    }

    @Override
    public void checkRunning() throws InterruptedException {
        if (job.isStopped()) {
            throw new InterruptedException("The job has stopped");
        }
    }

    @Override
    public void stopJob() {
        job.stop();
    }

    @Override
    public FileChanges changes() {
        changes = changes == null ? new FileChanges(top.newClaims()) : changes;
        return changes;
    }

    @Override
    public Conversions conversions() {
        conversions = conversions == null
                ? Conversions.of(variables(), Locale.getDefault(), TimeZone.getDefault())
                : conversions;
        return conversions;
    }

    @Override
    public void setVariable(String name, String value, VariableScope scope) {
        job.setVariable(name, value, scope);
    }

    @Override
    public Variables globals() {
        return top.globals();
    }

    @Override
    public int depth() {
        return job.depth();
    }

    @Override
    public String name() {
        return entry.name();
    }

    @Override
    public Invocation invocation() {
        return job.invocation();
    }

    @Override
    public Variables variables() {
        return job.variables();
    }

    @Override
    public FileAccess files() {
        return top.files();
    }

    @Override
    public Log log() {
        return log;
    }

    @Override
    public Timekeeper clock() {
        return top.host().clock();
    }

    @Override
    public Connections connections() {
        return job.connections();
    }

    @Override
    public ClassLoader libraries() {
        return new Libraries(top.registry());
    }
}
