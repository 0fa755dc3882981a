package org.samovar.engine.step;

import java.io.IOException;
import java.util.Optional;
import org.samovar.core.value.Schema;

/** A bound step: the layout of its output, its nature, and how to start it. From these the engine schedules it. */
public final class Plan {
    private final Nature nature;
    private final Schema output;
    private final Schema rejected;
    private final Starter<? extends Operator> starter;

    /** What the engine may do with a step. */
    public enum Nature {
        /** Fuse it with its neighbours and run it on several batches at once. */
        PER_ROW,
        /** Fuse it, prepare several batches at once, and merge the parts in order. */
        PARTWISE,
        /** Fuse it, but give it one batch at a time, in order. */
        SEQUENTIAL,
        /** Give it a thread of its own. */
        PULLING
    }

    /** Makes a step's running state. It is called once, before the first row, and may read the step's info inputs. */
    @FunctionalInterface
    public interface Starter<T extends Operator> {
        T start(StepRun run) throws IOException;
    }

    private Plan(Nature nature, Schema output, Schema rejected, Starter<? extends Operator> starter) {
        this.nature = nature;
        this.output = output;
        this.rejected = rejected;
        this.starter = starter;
    }

    public static Plan perRow(Schema output, Operator.PerRow operator) {
        return perRowAfter(output, run -> operator);
    }

    /** For a per-row step that first needs something of the run, such as a look-up table. */
    public static Plan perRowAfter(Schema output, Starter<Operator.PerRow> starter) {
        return new Plan(Nature.PER_ROW, output, null, starter);
    }

    public static Plan partwise(Schema output, Starter<Operator.Partwise<?>> starter) {
        return new Plan(Nature.PARTWISE, output, null, starter);
    }

    public static Plan sequential(Schema output, Starter<Operator.Sequential> starter) {
        return new Plan(Nature.SEQUENTIAL, output, null, starter);
    }

    /** For sources, and for steps that choose between inputs, sleep or wait. */
    public static Plan pulling(Schema output, Operator.Pulling operator) {
        return new Plan(Nature.PULLING, output, null, run -> operator);
    }

    /** For a step that learns its layout as it runs, and then calls {@link Source#declare}. */
    public static Plan pullingUnknown(Operator.Pulling operator) {
        return pulling(null, operator);
    }

    /** Gives the layout of rejected rows, where that is not the layout of the main input. */
    public Plan rejecting(Schema rows) {
        return new Plan(nature, output, rows, starter);
    }

    public Nature nature() {
        return nature;
    }

    /** Empty if the layout is known only at run time. */
    public Optional<Schema> output() {
        return Optional.ofNullable(output);
    }

    public Optional<Schema> rejected() {
        return Optional.ofNullable(rejected);
    }

    public Operator start(StepRun run) throws IOException {
        return starter.start(run);
    }
}
