package org.samovar.database.sets;

import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepRun;

/** What became of one set of rows. None of it counts unless the whole set succeeds. */
public final class Outcome {
    private final Rejects rejects;
    private final boolean hasErrorHop;
    private final Passing passing;
    private Batch rows;
    private long read;
    private long inserted;
    private long updated;

    Outcome(String errorCode, boolean hasErrorHop, Passing passing) {
        rejects = new Rejects(errorCode);
        this.hasErrorHop = hasErrorHop;
        this.passing = passing;
    }

    /** Gives one row for each of the set. Those that were rejected are left out here. */
    public void pass(Batch all) {
        rows = rejects.removeFrom(all);
    }

    /** Gives some of any number of rows, which wait on disk if need be. */
    public void add(Schema layout, Batch some) {
        passing.putAside(layout, some);
    }

    /** Gives the rows that remain of the set. */
    public void passOnly(Batch remaining) {
        rows = remaining;
    }

    /** Sends a row down the error hop, or else fails the set. */
    public void reject(int row, String fields, String problem, String code) {
        if (!hasErrorHop) {
            throw new SamovarException(problem);
        }
        rejects.add(new Rejects.Reject(row, 1, fields, problem, code));
    }

    public void countRead(long count) {
        read += count;
    }

    public void countInserted(long count) {
        inserted += count;
    }

    public void countUpdated(long count) {
        updated += count;
    }

    Rejects rejects() {
        return rejects;
    }

    /** Null if there are none. */
    Batch rows() {
        return rows;
    }

    void countIn(StepRun run) {
        run.countInput(read);
        run.countOutput(inserted);
        run.countUpdated(updated);
    }
}
