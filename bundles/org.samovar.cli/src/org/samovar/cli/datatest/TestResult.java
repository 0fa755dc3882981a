package org.samovar.cli.datatest;

import java.nio.file.Path;
import java.time.Duration;
import org.apache.commons.io.FilenameUtils;

/**
 * How a test ended.
 *
 * @param report the reasons, in lines; empty if it passed
 */
public record TestResult(Path file, Status status, String report, Duration time) {
    /** Only the first is a success. */
    public enum Status {
        PASSED,
        /** Other rows came, or the run failed. */
        FAILED,
        /** The test has a mistake, no longer fits its transformation, or needs a step that must not run. */
        NOT_RUN
    }

    /** The name of the file, without its extension. */
    public String name() {
        return FilenameUtils.removeExtension(file.getFileName().toString());
    }
}
