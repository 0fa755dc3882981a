package org.samovar.files.steps;

import java.io.IOException;
import org.samovar.core.file.Location;
import org.samovar.engine.step.StepRun;

/** What the steps that act on a row's files share. */
public final class FileActions {
    static final Object[] NO_VALUES = {};

    private FileActions() {}

    public static Location named(String name, StepRun run) throws IOException {
        if (name.isBlank()) {
            throw new IOException("A file name is missing.");
        }
        return run.files().resolve(name);
    }

    public static Location existingFile(String name, StepRun run) throws IOException {
        Location file = named(name, run);
        if (!file.exists() || file.isFolder()) {
            throw new IOException(file + (file.exists() ? " is a folder, not a file." : " does not exist."));
        }
        return file;
    }

    public static Location target(String name, boolean createFolder, StepRun run) throws IOException {
        Location file = named(name, run);
        if (file.isFolder()) {
            throw new IOException(file + " is a folder, not a file.");
        }
        if (!createFolder && !file.parent().orElseThrow().exists()) {
            throw new IOException("The folder of " + file + " does not exist.");
        }
        return file;
    }
}
