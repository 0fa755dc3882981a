package org.samovar.engine;

import java.util.List;
import org.samovar.engine.step.StepRun.VariableScope;

/**
 * How a run ended.
 *
 * @param errors the messages that were logged as the reasons of a failure
 * @param files the addresses of the files that steps listed
 */
public record RunResult(
        Outcome outcome,
        List<String> errors,
        List<StepCounters> steps,
        List<String> files,
        List<Assignment> variables) {
    /** A variable that a step set for the jobs above it. */
    public record Assignment(String name, String value, VariableScope scope) {}

    /** The ways in which a run ends. */
    public enum Outcome {
        SUCCEEDED,
        /** A step ended the run early, without an error. */
        STOPPED,
        CANCELLED,
        /** A step failed on a row, a file or a field. */
        FAILED,
        /** A step could not start. */
        REFUSED
    }
}
