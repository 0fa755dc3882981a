package org.samovar.database.sets;

import java.util.StringJoiner;
import java.util.function.Supplier;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.DatabaseException;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;

/**
 * Takes a step's input to its database in sets, with the results of going row by row: the same rows are committed, and
 * the same row is blamed. A set that fails is taken back and tried in smaller ones.
 */
public final class RowSets {
    /** A commit size for one commit, at the end. */
    public static final int AT_END = Integer.MAX_VALUE;

    private static final int WARNINGS_SHOWN = 20;
    private static final int LONGEST_VALUE = 80;

    private final StepRun run;
    private final Source out;
    private final Database database;
    private final String errorCode;
    private final Passing passing;
    private Input input;
    private Gathering batches;
    private long rowsDone;
    private int commitSize = -1;
    private long uncommitted;
    private int setSize = Integer.MAX_VALUE;
    private boolean skipsBadRows;
    private long skipped;

    /** The error code is Kettle's for a row that the database refuses. */
    public RowSets(StepRun run, Source out, Database database, String errorCode, Schema output) {
        this(run, out, database, errorCode, new Passing(run, out, () -> output, false));
    }

    /** For a step planned as {@code pullingUnknown}. Its layout is asked for once the first set has been tried. */
    public RowSets(StepRun run, Source out, Database database, String errorCode, Supplier<Schema> output) {
        this(run, out, database, errorCode, new Passing(run, out, output, true));
    }

    private RowSets(StepRun run, Source out, Database database, String errorCode, Passing passing) {
        this.run = run;
        this.out = out;
        this.database = database;
        this.errorCode = errorCode;
        input = run.mainInput();
        this.passing = passing;
    }

    /** Without this, the connection commits each statement itself. A size of 0 commits each row. */
    public RowSets committingEvery(int rows) {
        commitSize = Math.max(1, rows);
        return this;
    }

    /** Passes rows on only once they are committed, so that later steps find them in the table. */
    public RowSets holdingRows(boolean holds) {
        passing.hold(holds && run.isFollowed() && !database.isShared());
        return this;
    }

    /** Without an error hop, a row that the database refuses is passed on with a warning. */
    public RowSets skippingBadRows(boolean skips) {
        skipsBadRows = skips && !run.hasErrorHop();
        return this;
    }

    public RowSets reading(Input rows) {
        input = rows;
        return this;
    }

    public void run(SetWork work) {
        // Rows may wait for more only where no other step waits for them.
        boolean gathers = (!run.isFollowed() || passing.holds()) && !run.hasErrorHop() && !database.isShared();
        batches = new Gathering(input, run.conversions(), gathers ? commitSize : 0);
        Batch batch = batches.next(uncommitted);
        work.start(batch != null);
        if (commitSize > 0) {
            database.begin();
        }
        for (; batch != null; batch = batches.next(uncommitted)) {
            for (int from = 0; from < batch.size(); ) {
                from += takeSet(work, batch, from);
            }
            passing.flush();
        }
        database.commit();
        passing.release();
        passing.flush();
        if (skipped > 0) {
            run.log().warn(skipped + " rows were refused by the database and are not stored.");
        }
    }

    /** Returns how many rows are done with, which is none if the set failed. */
    private int takeSet(SetWork work, Batch batch, int from) {
        run.workspace().checkRunning();
        boolean tolerant = run.hasErrorHop() || skipsBadRows;
        Batch rows = batch.slice(from, from + nextSize(batch.size() - from));

        Outcome outcome = new Outcome(errorCode, run.hasErrorHop(), passing);
        try {
            if (rows.size() > 1 && !work.takesTogether(rows, tolerant)) {
                rows = batch.slice(from, from + 1);
            }
            apply(
                    work,
                    rows,
                    outcome,
                    rows.size() > 1
                            ? work.canBeUndone()
                            : tolerant && database.dialect().errorAbortsTransaction());
            setSize = Math.clamp(2L * rows.size(), setSize, Integer.MAX_VALUE);
        } catch (SamovarException e) {
            run.workspace().checkRunning();
            work.forget();
            if (DatabaseException.isFatal(e) || e instanceof SetupException) {
                throw e;
            }
            if (rows.size() > 1) {
                return retryWithFewer(work, rows, e);
            }
            setSize = 1;
            outcome = blame(rows, e);
        }
        finish(outcome, batch, from, rows.size());
        return rows.size();
    }

    /** A set that passes the point of a commit ends at such a point. */
    private int nextSize(int available) {
        int size = run.isInLockstep() ? 1 : Math.min(available, setSize);
        return commitSize > 0 && uncommitted + size > commitSize
                ? (int) (size - (uncommitted + size) % commitSize)
                : size;
    }

    private void apply(SetWork work, Batch rows, Outcome outcome, boolean guarded) {
        synchronized (database) {
            if (guarded) {
                database.undoingOnFailure(() -> {
                    work.apply(rows, outcome);
                    return outcome;
                });
            } else {
                work.apply(rows, outcome);
            }
        }
    }

    private int retryWithFewer(SetWork work, Batch rows, SamovarException failure) {
        if (!work.canBeUndone()) {
            throw new SamovarException(
                    "One of " + rows.size() + " rows, which start with " + describe(rows) + ", was refused: "
                            + failure.getMessage(),
                    failure);
        }
        setSize = Math.max(1, rows.size() / 4);
        return 0;
    }

    private Outcome blame(Batch row, SamovarException failure) {
        Outcome outcome = new Outcome(errorCode, true, passing);
        passing.dropAside();
        String inFull =
                failure.getMessage() + (failure.getMessage().endsWith(".") ? "" : ".") + " The row: " + describe(row);
        if (skipsBadRows && failure instanceof DatabaseException) {
            if (++skipped <= WARNINGS_SHOWN) {
                run.log().warn("A row is not stored. " + inFull);
            }
            outcome.pass(passing.padded(row, input.schema()));
        } else {
            outcome.reject(0, "", run.hasErrorHop() ? failure.getMessage() : inFull, errorCode);
        }
        return outcome;
    }

    private void finish(Outcome outcome, Batch batch, int from, int size) {
        passing.declare();
        if (!outcome.rejects().isEmpty()) {
            Rejects inBatch = new Rejects(errorCode);
            outcome.rejects()
                    .all()
                    .forEach(reject -> inBatch.add(new Rejects.Reject(
                            from + reject.row(),
                            1,
                            reject.fields().isEmpty() && run.hasErrorHop() ? null : reject.fields(),
                            (batches.isAsItCame(batch) ? "" : "Row " + (rowsDone + reject.row() + 1) + ". ")
                                    + reject.description(),
                            reject.code())));
            if (!run.hasErrorHop()) {
                passing.flush();
            }
            out.reject(batch, inBatch);
        }
        outcome.countIn(run);
        rowsDone += size;
        uncommitted += size;
        boolean commits = commitSize > 0 && uncommitted >= commitSize;
        if (commits) {
            database.commit();
            uncommitted = 0;
        }
        passing.add(outcome.rows());
        passing.takeAside();
        if (commits) {
            passing.release();
        }
        if (run.isInLockstep()) {
            passing.flush();
            out.drain();
            run.awaitFollowers();
        }
    }

    private String describe(Batch rows) {
        StringJoiner values = new StringJoiner(", ", "[", "]");
        Batch first = rows.slice(0, 1);
        for (int i = 0; i < input.schema().size(); i++) {
            Field field = input.schema().field(i);
            Column text = field.isLazy()
                    ? first.raw(i)
                    : run.conversions().printer(field).convert(first.column(i));
            String value = String.valueOf(((BytesColumn) text).string(0));
            values.add(field.name() + "="
                    + (value.length() > LONGEST_VALUE ? value.substring(0, LONGEST_VALUE) + "..." : value));
        }
        return values.toString();
    }
}
