package org.samovar.review;

import static org.samovar.review.Messages.message;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.samovar.cli.datatest.Bench;
import org.samovar.cli.datatest.TestFiles;
import org.samovar.cli.datatest.TestResult;
import org.samovar.cli.datatest.TestRunner;
import org.samovar.ide.Ide;

/** Runs the data tests at some places in the background. */
final class TestJob extends Job {
    private final List<Path> places;
    private final BiConsumer<TestJob, TestResult> results;

    TestJob(List<Path> places, BiConsumer<TestJob, TestResult> results) {
        super(message("plugin.dataTests"));
        this.places = places;
        this.results = results;
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        TestRunner runner = new TestRunner(
                new Bench(Ide.ENGINE, Ide.REGISTRY, file -> Ide.options(file).log((_, _, _) -> {})), false);
        try {
            Set<Path> files = new LinkedHashSet<>();
            for (Path place : places) {
                files.addAll(TestFiles.at(place));
            }
            monitor.beginTask(getName(), files.size());
            for (Path file : files) {
                TestResult result = runner.run(file);
                if (monitor.isCanceled()) {
                    return Status.CANCEL_STATUS;
                }
                results.accept(this, result);
                monitor.worked(1);
            }
            return Status.OK_STATUS;
        } catch (IOException e) {
            return Ide.failure(e);
        } catch (InterruptedException _) {
            return Status.CANCEL_STATUS;
        }
    }

    @Override
    protected void canceling() {
        Thread thread = getThread();
        if (thread != null) {
            thread.interrupt();
        }
    }
}
