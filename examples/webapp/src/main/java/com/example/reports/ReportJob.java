package com.example.reports;

import org.quartz.DisallowConcurrentExecution;
import org.quartz.Job;
import org.quartz.JobExecutionContext;
import org.quartz.JobExecutionException;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;

/** Runs Samovar's job each time that Quartz fires. */
@DisallowConcurrentExecution
record ReportJob(Engine engine, FlowFile job, RunOptions options) implements Job {
    @Override
    public void execute(JobExecutionContext context) throws JobExecutionException {
        try {
            RunResult result = engine.run(job, options);
            if (!result.succeeded() && result.outcome() != RunResult.Outcome.CANCELLED) {
                throw new JobExecutionException(String.join("\n", result.errors()));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JobExecutionException(e);
        }
    }
}
