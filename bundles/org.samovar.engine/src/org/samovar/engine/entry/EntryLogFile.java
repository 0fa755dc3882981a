package org.samovar.engine.entry;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.log.LogLines;
import org.samovar.engine.log.LogSink;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The log file of a Transformation, Job or Shell entry. */
public record EntryLogFile(
        @Xml("set_logfile") @Label("Write a log file") boolean enabled,

        @Xml("logfile") @Expand @Refers(Refers.To.FILE) @AppliesIf("enabled") @Label("Log file name")
        String name,

        @Xml("logext") @Expand @AppliesIf("enabled") String extension,
        @AppliesIf("enabled") boolean addDate,
        @AppliesIf("enabled") boolean addTime,
        @Xml("set_append_logfile") @AppliesIf("enabled") boolean append,
        @AppliesIf("enabled") boolean createParentFolder,

        @Xml("loglevel") @Default("Basic") @Lenient @AppliesIf("enabled")
        LogLevel level) {
    /** An entry's work, with the log to use. */
    @FunctionalInterface
    public interface Work {
        Result run(Log log) throws IOException, InterruptedException;
    }

    /** Does the work with a log that also goes to the file, if there is one, and lists that in the result. */
    public Result around(EntryRun run, Work work) throws IOException, InterruptedException {
        if (!enabled) {
            return work.run(run.log());
        }
        if (name.isBlank()) {
            throw new SamovarException("The log file has no name.");
        }
        String stamp =
                new TimeStamp(addDate, addTime, false, "").text(run.clock().millis(), "HHmmss");
        Location file = run.files().resolve(name + stamp + (extension.isEmpty() ? "" : "." + extension));
        if (createParentFolder) {
            run.changes().createFolder(file.parent().orElseThrow());
        }
        // It tells why a run failed, so it is not staged. Unlike a channel, this stream survives an interrupt.
        try (PrintStream out = new PrintStream(
                new FileOutputStream(FileChanges.pathOf(file).toFile(), append), true, StandardCharsets.UTF_8)) {
            LogSink both = (messageLevel, subject, message) -> {
                run.log().sink().write(messageLevel, subject, message);
                out.print(LogLines.of(System.currentTimeMillis(), messageLevel, subject, message));
            };
            Result result =
                    work.run(new Log(both, level, run.log().subject(), run.log().secrets()));
            if (out.checkError()) {
                throw new IOException("Cannot write all of the log file " + file + ".");
            }
            return result.plus(run.resultFile(file, ResultFile.Kind.LOG));
        }
    }
}
