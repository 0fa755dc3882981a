package org.samovar.engine;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.FileSystems;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.engine.inspect.Inspector;
import org.samovar.engine.inspect.Offline;
import org.samovar.engine.inspect.ProjectCheck;
import org.samovar.engine.job.JobRun;
import org.samovar.engine.lineage.Lineage;
import org.samovar.engine.run.Libraries;
import org.samovar.engine.run.Loader;
import org.samovar.engine.run.Runs;
import org.samovar.engine.run.TopRun;
import org.samovar.engine.schedule.Execution;
import org.samovar.engine.sql.Connections;
import org.samovar.engine.sql.Connector;
import org.samovar.engine.step.FieldFinder;
import org.samovar.engine.step.PartFinder;
import org.samovar.engine.step.Source;

/** Loads and runs transformations and jobs. Threads may share it; its runs share nothing. */
public final class Engine implements Closeable {
    public static final String VERSION = "0.1.0";

    private final Registry registry;
    private final FileSystems files;
    private final Loader loader;
    private final Set<Run> running = new HashSet<>();
    private boolean closed;

    /** Finds steps, entries and {@code classpath:} files through the thread's context class loader. */
    public Engine() {
        this(Thread.currentThread().getContextClassLoader());
    }

    public Engine(ClassLoader classes) {
        this(Registry.onClassPath(classes), classes);
    }

    public Engine(Registry registry, ClassLoader resources) {
        this.registry = registry;
        files = new FileSystems(resources, registry.schemes());
        loader = new Loader(registry);
    }

    /**
     * Reads a path, or an address such as {@code zip:etl.zip!/load.ktr} or {@code classpath:etl/load.kjb}. A file with
     * unknown steps or entries loads; running it is refused.
     *
     * @throws SamovarException if it cannot be read
     */
    public FlowFile load(String address) {
        return load(() -> files.resolve(address));
    }

    public FlowFile load(Path file) {
        return load(file.toUri().toString());
    }

    public FlowFile load(URL file) {
        return load(() -> files.resolve(file));
    }

    /** The address says where the file stands: its children and data are looked for there. It need not exist. */
    public FlowFile load(InputStream content, String address) throws IOException {
        return loader.parse(content.readAllBytes(), files.resolve(address), Optional.empty());
    }

    /** Empty if the repository has no such object. */
    public Optional<FlowFile> load(Repository repository, String folder, String name, FlowKind kind)
            throws IOException {
        return loader.read(repository, folder, name, kind);
    }

    /** Runs to the end. An interrupt cancels the run. */
    public RunResult run(FlowFile file, RunOptions options) throws InterruptedException {
        return Runs.awaitOrCancel(start(file, options));
    }

    /** Starts a run and returns. What cannot run gives a run that has ended; its result says why. */
    public Run start(FlowFile file, RunOptions options) {
        Invocation invocation = options.invocation(file);
        List<String> objections = options.objections(file);
        if (!objections.isEmpty()) {
            return Runs.refused(objections, invocation.log());
        }
        AtomicBoolean cancelled = new AtomicBoolean();
        TopRun top = topRun(options, invocation, files.forRun(invocation.variables(), cancelled));
        Run run = new WatchedRun(
                file.kind() == FlowKind.JOB
                        ? JobRun.start(invocation, top)
                        : Execution.start(invocation, top, options.taps(), Optional.empty()),
                cancelled);
        synchronized (running) {
            if (closed) {
                run.cancel();
            }
            running.add(run);
        }
        run.completion().thenRun(() -> forget(run));
        return run;
    }

    /** Binds the steps or entries without running any, to tell their fields and what is wrong with them. */
    public Inspection inspect(FlowFile file, RunOptions options) throws IOException {
        return inspect(file, options, new QueryFields(), Set.of());
    }

    /** Asks the databases of the named steps for their fields, and takes those of others from earlier answers. */
    public Inspection inspect(FlowFile file, RunOptions options, QueryFields answers, Set<String> asking)
            throws IOException {
        synchronized (file.model()) {
            return inspector(file, options, !asking.isEmpty()).inspect(answers, asking);
        }
    }

    /** Follows the fields of a transformation from step to step. It touches no database, but uses earlier answers. */
    public Lineage lineage(FlowFile file, RunOptions options, QueryFields answers) throws IOException {
        return Lineage.of(
                file, (state, earlier) -> inspector(state, options, false).bindSteps(answers, earlier));
    }

    /** Tells which of these files, and of those that they call, can run. It touches no database or server. */
    public List<Verdict> check(List<Location> places, Function<FlowFile, RunOptions> options) {
        return ProjectCheck.of(
                places,
                place -> loader.read(place, Optional.empty()),
                file -> inspector(file, options.apply(file), false));
    }

    /** Looks at the source of a step that is a {@link FieldFinder}. */
    public List<Field> findFields(FlowFile file, org.samovar.model.Step step, RunOptions options) throws IOException {
        return inspector(file, options, true).findFields(step);
    }

    /** Looks at the source of a step that is a {@link PartFinder}. */
    public List<String> findParts(FlowFile file, org.samovar.model.Step step, RunOptions options) throws IOException {
        return inspector(file, options, true).findParts(step);
    }

    /** The connections of a file, as its run would find them. */
    public Connections connections(FlowFile file, RunOptions options) throws IOException {
        return inspector(file, options, true).connections();
    }

    /** For opening databases apart from any file. */
    public Connector connector() {
        return new Connector(registry, files);
    }

    private Inspector inspector(FlowFile file, RunOptions options, boolean callsServers) throws IOException {
        Invocation invocation = options.invocation(file);
        FileAccess access = files.forRun(invocation.variables(), new AtomicBoolean());
        return new Inspector(invocation, topRun(options, invocation, callsServers ? access : new Offline(access)));
    }

    private TopRun topRun(RunOptions options, Invocation invocation, FileAccess access) {
        return new TopRun(registry, access, loader, options.host(), invocation);
    }

    /** Cancels the runs that are under way, and waits for their threads. */
    @Override
    public void close() throws IOException {
        List<Run> runs;
        synchronized (running) {
            closed = true;
            runs = List.copyOf(running);
        }
        runs.forEach(Run::cancel);
        runs.forEach(Runs::awaitUninterruptibly);
        files.close();
    }

    private void forget(Run run) {
        synchronized (running) {
            running.remove(run);
        }
    }

    private FlowFile load(Source.Work<Location> place) {
        Location location;
        try {
            location = place.run();
        } catch (IOException e) {
            throw new SamovarException("Cannot load the file: " + SamovarException.describe(e), e);
        }
        return loader.read(location, Optional.empty());
    }

    /** The classes that scripts can name. */
    public ClassLoader libraries() {
        return new Libraries(registry);
    }
}
