package org.samovar.engine.entry;

import java.io.IOException;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.RunContext;

/** The engine's services to a running job entry. */
public interface EntryRun extends RunContext {
    FileChanges changes();

    /** The variables of the whole top-level run, without those of any job. */
    Variables globals();

    /** How many jobs are running this entry: 1 in the top job. */
    int depth();

    /** Throws if the job has stopped. Long work calls it now and then. */
    void checkRunning() throws InterruptedException;

    /** Stops this job, but not the one that called it. */
    void stopJob();

    /** Loads a child, unless it is loaded already. */
    FlowFile find(ChildReference reference, FlowKind kind) throws IOException;

    /** Runs a transformation or job to its end, and returns what it hands on. */
    Result call(Invocation child) throws IOException, InterruptedException;

    /** A general file, as this entry lists it. */
    default ResultFile resultFile(Location file) {
        return resultFile(file, ResultFile.Kind.GENERAL);
    }
}
