package org.samovar.engine;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileSystems;
import org.samovar.core.file.Location;
import org.samovar.engine.schedule.Execution;
import org.samovar.model.Transformation;
import org.samovar.model.xml.KettleDocument;

/** Loads and runs transformations. Close it after its runs have ended. */
public final class Engine implements Closeable {
    private final StepRegistry steps;
    private final FileSystems files = new FileSystems();

    public Engine(StepRegistry steps) {
        this.steps = steps;
    }

    /** Reads a path or a VFS address. A file with unknown step types loads; running it is refused. */
    public TransformationFile load(String name) {
        String shown = "the transformation";
        try {
            Location location = files.resolve(name);
            shown = location.toString();
            try (InputStream in = location.read()) {
                if (KettleDocument.read(in.readAllBytes(), steps::declaration).root() instanceof Transformation model) {
                    return new TransformationFile(model, location);
                }
            }
            throw new SamovarException("It is a job, not a transformation.");
        } catch (IOException | SamovarException e) {
            throw new SamovarException("Cannot load " + shown + ": " + SamovarException.describe(e), e);
        }
    }

    /**
     * Starts a run and returns. A transformation that cannot run gives a run that has ended; its result says why. The
     * model is not read again after this call.
     */
    public Run start(TransformationFile file, RunOptions options) {
        return Execution.start(file, options, steps, files);
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
