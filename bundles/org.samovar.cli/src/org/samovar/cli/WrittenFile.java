package org.samovar.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileSystems;

/** The file of -logfile, -capture or -junit. It tells why a run failed, so unlike a step's output it is written directly. */
record WrittenFile(Option option, String name, String fileToRun) {
    static WrittenFile of(CommandLine line, Option option) {
        return new WrittenFile(option, line.value(option), line.value(Option.FILE));
    }

    OutputStream open(boolean append) {
        try (FileSystems files = new FileSystems()) {
            Optional<Path> path = files.resolve(name).localPath();
            if (path.isEmpty()) {
                throw new IOException("it is not a plain local file");
            }
            if (Files.isRegularFile(path.get()) && isFileToRun(path.get(), files)) {
                throw new IOException("it is the file to run");
            }
            // Unlike a channel, this stream survives an interrupt of the step that is writing.
            return new FileOutputStream(path.get().toFile(), append);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    SamovarException failure(IOException cause) {
        String reason = String.valueOf(cause.getMessage());
        return new SamovarException("Cannot write the file of " + option + "=" + name + ": " + reason, cause);
    }

    private boolean isFileToRun(Path path, FileSystems files) {
        try {
            Optional<Path> source = files.resolve(fileToRun).localPath();
            return source.isPresent() && Files.isSameFile(path, source.get());
        } catch (IOException _) {
            return false;
        }
    }
}
