package org.samovar.text.output;

import org.samovar.core.SamovarException;
import org.samovar.core.file.Compression;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.OutputName;
import org.samovar.text.output.TextFileOutput.FileSettings;

/** Completes a file's name with the time, the numbers and the extension that the settings ask for. */
final class FileNames {
    private final FileSettings settings;
    private final StepContext step;
    private String time;

    FileNames(FileSettings settings, StepContext step) {
        this.settings = settings;
        this.step = step;
    }

    String file(String base, int part) {
        if (base.isEmpty()) {
            throw new SamovarException("No file name is given.");
        }
        // All of a step's files get the time of its first, lest one name turn into several as the clock moves on.
        time = time == null
                ? new OutputName(
                                base,
                                settings.addCopyNumber(),
                                settings.addDate(),
                                settings.addTime(),
                                settings.addFormattedTime(),
                                settings.timeFormat())
                        .suffix(step)
                : time;
        String stem = base
                + time

                // Kettle too adds "null" for a step that is not partitioned.
                + (settings.addPartition() ? "_" + step.variables().get("Internal.Step.Partition.ID") : "")
                + (settings.splitEvery() > 0 ? "_" + part : "");
        Compression compression = settings.effectiveCompression();
        if (compression == Compression.ZIP) {
            return stem + ".zip";
        }
        return stem + extension() + (compression == Compression.GZIP ? ".gz" : "");
    }

    /** The name of the one entry, if the file is a zip archive. */
    String entry(String fileName) {
        return fileName.endsWith(".zip")
                ? fileName.substring(0, fileName.length() - ".zip".length()) + extension()
                : "";
    }

    private String extension() {
        return OutputName.dotted(settings.extension());
    }
}
