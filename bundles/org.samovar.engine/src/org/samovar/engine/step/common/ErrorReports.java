package org.samovar.engine.step.common;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.text.SimpleDateFormat;
import java.util.Locale;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.StepRun;

/** Logs and lists the errors that an input step ignores. Each list is named after the file that it is about. */
public final class ErrorReports {
    private final ErrorFolders folders;
    private final StepRun run;
    private final long started = System.currentTimeMillis();
    private final StringBuilder lines = new StringBuilder();
    private String subject = "";
    private long badRows;
    private String firstProblem;

    public ErrorReports(ErrorFolders folders, StepRun run) {
        this.folders = folders;
        this.run = run;
    }

    public void missing(FileSelection.Found found) throws IOException {
        for (FileSelection.Missing missing : found.missing()) {
            run.log().warn(missing.problem());
            write(
                    folders.missingFilesFolder(),
                    missing.location().name(),
                    folders.missingFilesExtension(),
                    missing.problem() + System.lineSeparator());
        }
    }

    public void badRow(String fileName, long line, String problem) throws IOException {
        run.log().write(LogLevel.DETAILED, "Warning: " + problem);
        firstProblem = badRows++ == 0 ? problem : firstProblem;
        if (!fileName.equals(subject) || lines.length() > 1 << 16) {
            writeLines();
        }
        subject = fileName;
        lines.append(line).append(System.lineSeparator());
    }

    public void finish() throws IOException {
        writeLines();
        if (badRows > 0) {
            run.log().warn("errors in " + badRows + " rows were ignored. The first: " + firstProblem);
        }
    }

    private void writeLines() throws IOException {
        write(folders.badLinesFolder(), subject, folders.badLinesExtension(), lines.toString());
        lines.setLength(0);
    }

    private void write(String folder, String about, String extension, String text) throws IOException {
        if (folder.isEmpty() || text.isEmpty()) {
            return;
        }
        String time = new SimpleDateFormat("ddMMyyyy-HHmmss", Locale.ROOT).format(started);
        Location report = run.files().resolve(folder + "/" + about + "." + time + OutputName.dotted(extension));
        try (OutputStream out = run.outputFiles().open(report, true, true)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        run.addResultFile(report);
    }
}
