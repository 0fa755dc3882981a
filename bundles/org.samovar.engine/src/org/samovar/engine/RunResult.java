package org.samovar.engine;

import java.util.List;

/**
 * How a run ended.
 *
 * @param errors the reasons of a failure. For a job, the last hundred errors of its entries, handled or not
 * @param steps for a job, each step's sum over all its runs
 * @param result what the run would hand to a next job entry
 * @param variables those that the run set for the jobs above it
 */
public record RunResult(
        Outcome outcome, List<String> errors, List<StepCounters> steps, Result result, List<Assignment> variables) {
    /** A variable that a step set. */
    public record Assignment(String name, String value, VariableScope scope) {}

    /** The ways in which a run ends. */
    public enum Outcome {
        SUCCEEDED,
        /** A step ended the run early, without an error. */
        STOPPED,
        CANCELLED,
        /** A step failed on a row, a file or a field, or a job ended with a false result. */
        FAILED,
        /** The run could not start. */
        REFUSED
    }

    public boolean succeeded() {
        return outcome == Outcome.SUCCEEDED || outcome == Outcome.STOPPED;
    }

    /** The rows that were copied to the result. */
    public List<Row> rows() {
        return result.rows();
    }

    /** The files that steps and entries listed. */
    public List<ResultFile> files() {
        return result.files().list();
    }
}
