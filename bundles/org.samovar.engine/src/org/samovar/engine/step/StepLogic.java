package org.samovar.engine.step;

/** What a step does with its settings. */
public interface StepLogic {
    /**
     * Decides all that the input's layout settles: positions, converters and the output's layout. It is called once for
     * each copy of the step, and has no effects, so that an editor may call it too.
     *
     * <p>A {@code SetupException} refuses the run. An {@code OnFirstRowException}, as for a missing field, fails it once a row reaches the step.
     */
    Plan bind(StepContext step);

    /** The logic that the settings choose, for a step that is a {@link DatabaseStep} only with some of them. */
    default StepLogic chosen() {
        return this;
    }
}
