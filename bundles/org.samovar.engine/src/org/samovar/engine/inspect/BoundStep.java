package org.samovar.engine.inspect;

import java.util.List;
import java.util.Map;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.run.Ports;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.ErrorHandling;
import org.samovar.model.Step;

/**
 * What binding has shown of one step.
 *
 * @param logic null if its settings could not be read
 * @param main the fields from each step before it, in the order of the hops; those from a caller go by a blank name
 * @param info likewise, for the steps that it reads apart
 * @param sent the fields towards each step after it, in the order of the hops
 * @param errors null if it has no error hop
 * @param child null unless it is a mapping that could be followed
 */
public record BoundStep(
        Step step,
        StepLogic logic,
        State state,
        Map<String, Schema> main,
        Map<String, Schema> info,
        Schema output,
        Map<String, Schema> sent,
        ErrorHandling errors,
        Variables variables,
        Child child) {
    /** How far the output is known. */
    public enum State {
        KNOWN,
        /** Only a run or a database can tell all fields. */
        GUESSED,
        /** Binding failed, and the input stands in for the output. */
        FAILED
    }

    /** The transformation that a mapping embeds. */
    public record Child(Location file, List<BoundStep> steps, List<Ports.Way> ins, List<Ports.Way> outs) {}
}
