package org.samovar.script.kettle;

import org.samovar.core.SamovarException;
import org.samovar.engine.step.StepRun;

/** A running step, as a script's {@code _step_} and as the base of a user's class. */
public class StepInterface extends VariableSpace {
    private final StepRun run;
    private final RowMetaInterface input;
    private final RowMetaInterface output;
    private final Tally tally;

    /** What the script has done so far. The engine's own counts move a batch at a time. */
    public static final class Tally {
        private long read;
        private long written;
        private long rejected;
        private long errors;
        private boolean stopping;

        public void countRead() {
            read++;
        }

        public void countWritten() {
            written++;
        }

        public void countRejected() {
            rejected++;
        }

        /** Ends the run if the script has asked for that. */
        public void obey(StepRun run) {
            if (errors > 0) {
                throw new SamovarException("The script has reported an error.");
            }
            if (stopping) {
                run.stopRun();
            }
        }

        public boolean isEnding() {
            return stopping;
        }
    }

    public StepInterface(StepRun run, RowMetaInterface output, Tally tally) {
        super(run, null);
        this.run = run;
        this.output = output;
        this.tally = tally;
        input = new RowMeta(run.input(), run.conversions());
    }

    public String getStepname() {
        return run.name();
    }

    public int getCopy() {
        return run.copy();
    }

    public Trans getTrans() {
        return new Trans(run, null);
    }

    public Trans getTransMeta() {
        return getTrans();
    }

    public RowMetaInterface getInputRowMeta() {
        return input;
    }

    public RowMetaInterface getOutputRowMeta() {
        return output;
    }

    public long getLinesRead() {
        return tally.read;
    }

    public long getLinesWritten() {
        return tally.written;
    }

    public long getLinesRejected() {
        return tally.rejected;
    }

    public void incrementLinesInput() {
        run.countInput(1);
    }

    public void incrementLinesOutput() {
        run.countOutput(1);
    }

    public void incrementLinesUpdated() {
        run.countUpdated(1);
    }

    public boolean checkFeedback(long lines) {
        return lines > 0 && lines % 50_000 == 0;
    }

    public long getErrors() {
        return tally.errors;
    }

    public void setErrors(long count) {
        tally.errors = count;
    }

    public void stopAll() {
        tally.stopping = true;
    }

    public boolean isStopped() {
        run.workspace().checkRunning();
        return tally.stopping;
    }
}
