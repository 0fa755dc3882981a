package org.samovar.engine.step;

import java.io.Closeable;
import java.util.List;
import java.util.Optional;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.core.file.OutputFiles;
import org.samovar.engine.Invocation;
import org.samovar.engine.ResultFile;
import org.samovar.engine.Row;
import org.samovar.engine.RunContext;
import org.samovar.engine.RunResult;
import org.samovar.engine.RunStamp;
import org.samovar.engine.memory.Workspace;

/** The engine's services to one running copy of a step. A call that waits ends with an exception if the run stops. */
public interface StepRun extends StepSetup, RunContext {
    /** The main input, of all hops together. Only a pulling step reads it. */
    Input mainInput();

    /** The rows of a step that a setting refers to as {@code INFO_STEP}. */
    Input infoInput(String infoStep);

    /** For a step that {@link ReadsHopsApart}: the rows of each copy of a step before it. */
    List<Input> infoInputs(String source);

    /** The step that made a field of the input. */
    String originOf(String field);

    /** Memory from the run's budget, spill files, and the sizes that the engine works with. */
    Workspace workspace();

    OutputFiles outputFiles();

    /** For changes that take effect at once. Empty in a preview, which leaves all files as they are. */
    Optional<FileChanges> changes();

    /** Has the resource closed when the step ends, however it ends; the latest first. */
    <T extends Closeable> T own(T resource);

    /** Whether each row must go all the way before the next is taken, since later steps use the same table. */
    boolean isInLockstep();

    /** Waits until the steps after such a step have done all they can with its rows so far. */
    void awaitFollowers();

    /** Whether other steps take its rows or wait for it. */
    boolean isFollowed();

    RunStamp stamp();

    /** That of the job which called this transformation. */
    Optional<RunStamp> jobStamp();

    /** Adds to I in the step's summary: lines or rows taken from a file or database. */
    void countInput(long lines);

    /** Adds to O in the step's summary: lines or rows put into a file or database. */
    void countOutput(long lines);

    /** Adds to U in the step's summary. */
    void countUpdated(long rows);

    /** Lists a file in the run's result. */
    void addResultFile(ResultFile file);

    default void addResultFile(Location file) {
        addResultFile(resultFile(file, ResultFile.Kind.GENERAL));
    }

    /** Adds rows to the run's result. Even none replace the rows that the run was handed. */
    void addResultRows(List<Row> rows);

    /** When the transformation started, by the {@link #clock}. */
    long startedAtMillis();

    /** Only a pulling step sleeps. */
    void sleep(long milliseconds);

    /** Waits for one copy of a step that a setting refers to as {@code AWAITED_STEP}. Only a pulling step waits.
     * Empty if no such copy runs. */
    Optional<EndedStep> awaitEnd(String step, int copy);

    /** Ends the run at once without an error. Outputs that are not complete are not published. */
    void stopRun();

    /** Ends the steps that have no input; the rows under way are finished, and the run succeeds. */
    void stopSources();

    /** Runs a transformation or job to its end, and cancels it if this run stops. Only a pulling step calls. */
    RunResult call(Invocation child, Pipes pipes);
}
