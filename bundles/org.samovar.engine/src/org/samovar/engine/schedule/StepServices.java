package org.samovar.engine.schedule;

import java.io.Closeable;
import java.io.IOException;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.OutputFiles;
import org.samovar.core.file.StagedFiles;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.ResultFile;
import org.samovar.engine.Row;
import org.samovar.engine.RunResult;
import org.samovar.engine.RunStamp;
import org.samovar.engine.Timekeeper;
import org.samovar.engine.VariableScope;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.log.Log;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.sql.Connections;
import org.samovar.engine.sql.Database;
import org.samovar.engine.step.EndedStep;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Pipes;
import org.samovar.engine.step.StepRun;

/** What a running step is given, and what it holds until it ends. */
final class StepServices implements StepRun {
    private final Node node;
    private final Chain chain;
    private final RunScope scope;
    private final Workspace workspace;
    private final Deque<Closeable> owned = new ConcurrentLinkedDeque<>();
    private StagedFiles staged;

    StepServices(Node node, Chain chain) {
        this.node = node;
        this.chain = chain;
        scope = node.scope();
        workspace = new Workspace(scope.top().budget(), scope.tuning(), scope.conversions(), chain::checkRunning);
    }

    /** Releases all but the staged files. Those of a complete step are published now if others may read them. */
    void end(boolean complete) throws IOException {
        try {
            closeOwned();
        } finally {
            workspace.release();
            scope.databases().closeOf(node);
        }
        if (complete && node.isFollowed()) {
            publish();
        }
    }

    private void closeOwned() throws IOException {
        Closeable latest = owned.poll();
        if (latest != null) {
            try (Closeable _ = this::closeOwned) {
                latest.close();
            }
        }
    }

    synchronized void publish() throws IOException {
        if (staged != null && scope.top().host().publishes()) {
            staged.publish();
            staged = null;
        }
    }

    synchronized void discard() {
        if (staged != null) {
            staged.discard();
        }
    }

    Node node() {
        return node;
    }

    Chain chain() {
        return chain;
    }

    @Override
    public Input mainInput() {
        return node.mainInlet();
    }

    @Override
    public Input infoInput(String infoStep) {
        return node.inlets().from(infoStep);
    }

    @Override
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public FileAccess files() {
        return scope.top().files();
    }

    @Override
    public synchronized OutputFiles outputFiles() {
        staged = staged == null ? new StagedFiles(scope.claims()) : staged;
        return staged;
    }

    @Override
    public Optional<FileChanges> changes() {
        return scope.top().host().publishes()
                ? Optional.of(new FileChanges(scope.top().newClaims()))
                : Optional.empty();
    }

    @Override
    public Log log() {
        return node.log();
    }

    @Override
    public <T extends Closeable> T own(T resource) {
        owned.push(resource);
        return resource;
    }

    @Override
    public <T> T shared(String key, Class<T> type, Supplier<T> create) {
        return node.shared(key, type, create);
    }

    @Override
    public void countInput(long lines) {
        node.counters().input().addAndGet(lines);
    }

    @Override
    public void countOutput(long lines) {
        node.counters().output().addAndGet(lines);
    }

    @Override
    public void countUpdated(long rows) {
        node.counters().updated().addAndGet(rows);
    }

    @Override
    public void addResultFile(ResultFile file) {
        scope.ledger().add(file);
    }

    @Override
    public void addResultRows(List<Row> rows) {
        scope.ledger().add(rows);
    }

    @Override
    public long startedAtMillis() {
        return scope.startedAtMillis();
    }

    @Override
    public Timekeeper clock() {
        return scope.top().host().clock();
    }

    @Override
    public Connections connections() {
        return node.connections();
    }

    @Override
    public Database database(String connection) {
        return node.database(connection);
    }

    @Override
    public boolean isInLockstep() {
        return !node.lockstep().isEmpty();
    }

    @Override
    public void awaitFollowers() {
        scope.traffic().awaitIdle(node, node.lockstep());
    }

    @Override
    public boolean isFollowed() {
        return node.isFollowed();
    }

    @Override
    public RunStamp stamp() {
        return scope.journal().stamp();
    }

    @Override
    public Optional<RunStamp> jobStamp() {
        return scope.jobStamp();
    }

    @Override
    public Invocation invocation() {
        return scope.invocation();
    }

    /** As in Kettle, the other steps of this run keep the values that they started with. */
    @Override
    public void setVariable(String name, String value, VariableScope reach) {
        log().secrets().addIfNamedSo(name, value);
        node.variables().set(name, value);
        scope.ledger().add(new RunResult.Assignment(name, value, reach));
    }

    @Override
    public void sleep(long milliseconds) {
        chain.sleep(milliseconds);
    }

    @Override
    public Optional<EndedStep> awaitEnd(String step, int copy) {
        return node.awaited(step, copy).map(other -> {
            other.parts().forEach(part -> scope.traffic().await(node, List.of(part), part::hasEnded));
            return other.summary();
        });
    }

    @Override
    public List<Input> infoInputs(String source) {
        return node.inlets().allFrom(source);
    }

    @Override
    public String originOf(String field) {
        return node.inlets().originOf(field);
    }

    @Override
    public List<String> sources() {
        return node.sources();
    }

    @Override
    public void stopRun() {
        chain.execution().stop();
        chain.halt();
    }

    @Override
    public void stopSources() {
        chain.execution().stopSources();
    }

    @Override
    public String name() {
        return node.name();
    }

    @Override
    public int copy() {
        return node.copy();
    }

    @Override
    public int copies() {
        return node.copies();
    }

    @Override
    public boolean hasInput() {
        return node.hasInput();
    }

    @Override
    public Schema input() {
        return node.input();
    }

    @Override
    public Schema input(String infoStep) {
        return node.input(infoStep);
    }

    @Override
    public boolean hasStep(String step) {
        return node.hasStep(step);
    }

    @Override
    public boolean hasHopTo(String step) {
        return node.hasHopTo(step);
    }

    @Override
    public boolean hasErrorHop() {
        return node.hasErrorHop();
    }

    @Override
    public Variables variables() {
        return node.variables();
    }

    @Override
    public Conversions conversions() {
        return node.conversions();
    }

    @Override
    public ClassLoader libraries() {
        return node.libraries();
    }

    @Override
    public FlowFile find(ChildReference reference, FlowKind kind) {
        return node.find(reference, kind);
    }

    @Override
    public Invocation invocationOf(FlowFile child, Map<String, String> values, boolean inheritsAll) {
        return node.invocationOf(child, values, inheritsAll);
    }

    @Override
    public RunResult call(Invocation child, Pipes pipes) {
        RunResult ended = new Subrun(chain, pipes).run(child, scope);
        ended.variables().forEach(set -> setVariable(set.name(), set.value(), set.scope()));
        return ended;
    }
}
