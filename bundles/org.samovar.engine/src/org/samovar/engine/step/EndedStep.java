package org.samovar.engine.step;

import org.samovar.engine.StepCounters;

/**
 * A copy of a step that another has waited for.
 *
 * @param type its id in Kettle's XML
 * @param milliseconds from the start of the transformation to its end
 */
public record EndedStep(String type, StepCounters counters, long milliseconds) {}
