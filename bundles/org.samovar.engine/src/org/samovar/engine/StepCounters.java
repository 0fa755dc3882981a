package org.samovar.engine;

import java.time.Duration;

/**
 * What one copy of a step has done so far.
 *
 * @param input lines or rows taken from files and databases
 * @param output lines or rows put into files and databases
 * @param read rows taken from hops
 * @param written rows passed on
 * @param rejected rows sent down the error hop
 * @param workTime summed over its threads: with waits for files and servers, but without those for other steps
 */
public record StepCounters(
        String transformation,
        String step,
        int copy,
        long input,
        long output,
        long read,
        long written,
        long updated,
        long rejected,
        long errors,
        Duration workTime,
        boolean ended) {
    /** The sum of two runs of the step. */
    public StepCounters plus(StepCounters other) {
        return new StepCounters(
                transformation,
                step,
                copy,
                input + other.input,
                output + other.output,
                read + other.read,
                written + other.written,
                updated + other.updated,
                rejected + other.rejected,
                errors + other.errors,
                workTime.plus(other.workTime),
                ended && other.ended);
    }
}
