package org.samovar.engine;

import org.samovar.model.settings.Spelling;

/** How far up a variable is set. It is also set in every job on the way there. */
public enum VariableScope {
    /** The whole top-level run, and also the transformations that take no variables from their job. */
    @Spelling({"JVM", "Valid in the Java Virtual Machine"})
    JVM(Integer.MAX_VALUE),
    /** The job that runs the transformation or entry. */
    @Spelling({"PARENT_JOB", "Valid in the parent job"})
    PARENT_JOB(1),
    @Spelling({"GP_JOB", "Valid in the grand-parent job"})
    GP_JOB(2),
    @Spelling({"ROOT_JOB", "Valid in the root job"})
    ROOT_JOB(Integer.MAX_VALUE);

    private final int jobs;

    VariableScope(int jobs) {
        this.jobs = jobs;
    }

    /** How many jobs it reaches. */
    public int jobs() {
        return jobs;
    }
}
