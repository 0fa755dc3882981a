package org.samovar.text.input;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.StepRun;

/** The files in which Text file input lists what it was told to ignore. Each is named after the file it is about. */
final class ErrorReports {
    private final TextErrors settings;
    private final StepRun run;
    private final long started = System.currentTimeMillis();
    private long badRows;
    private String firstProblem;

    ErrorReports(TextErrors settings, StepRun run) {
        this.settings = settings;
        this.run = run;
    }

    void missing(FileSelection.Missing missing) throws IOException {
        run.log().warn(missing.problem());
        write(
                settings.missingFilesFolder(),
                missing.location(),
                settings.missingFilesExtension(),
                List.of(missing.problem()));
    }

    void badRows(Location file, FileRows rows) throws IOException {
        List<String> lines = new ArrayList<>();
        rows.problems().forEach((row, problems) -> {
            String problem = rows.describe(row, problems.get(0));
            run.log().write(LogLevel.DETAILED, "Warning: " + problem);
            firstProblem = badRows++ == 0 ? problem : firstProblem;
            lines.add(Long.toString(rows.line(row)));
        });
        write(settings.badLinesFolder(), file, settings.badLinesExtension(), lines);
    }

    void summarize() {
        if (badRows > 0) {
            run.log().warn("errors in " + badRows + " rows were ignored. The first: " + firstProblem);
        }
    }

    private void write(String folder, Location subject, String extension, List<String> lines) throws IOException {
        if (folder.isEmpty() || lines.isEmpty()) {
            return;
        }
        String time = new SimpleDateFormat("ddMMyyyy-HHmmss", Locale.ROOT).format(started);
        Location report = run.files()
                .resolve(folder + "/" + subject.name() + "." + time + (extension.isEmpty() ? "" : "." + extension));
        try (OutputStream out = run.outputFiles().open(report, true, true)) {
            String end = System.lineSeparator();
            out.write((String.join(end, lines) + end).getBytes(StandardCharsets.UTF_8));
        }
        run.addResultFile(report);
    }
}
