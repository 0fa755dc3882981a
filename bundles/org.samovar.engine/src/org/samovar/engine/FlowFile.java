package org.samovar.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.model.Flow;
import org.samovar.model.Job;

/**
 * A transformation or job, and the place it was read from, which its {@code Internal.*} variables name. Any number of
 * runs may share it, as long as nobody edits the model.
 *
 * @param repositoryFolder such as {@code /sales}; empty if it is not from a repository
 */
public record FlowFile(Flow model, Location location, Optional<String> repositoryFolder) {
    /** A parameter as the file declares it. */
    public record Parameter(String name, String defaultValue, String description) {}

    public FlowKind kind() {
        return model instanceof Job ? FlowKind.JOB : FlowKind.TRANSFORMATION;
    }

    /** The name that the file gives itself, or else that of the file. */
    public String name() {
        return model.getName().isEmpty() ? location.name() : model.getName();
    }

    public List<Parameter> parameters() {
        List<Parameter> parameters = new ArrayList<>();
        // EMF fills its lists on first use, so even reading takes a lock.
        synchronized (model) {
            for (org.samovar.model.Parameter declared : model.getParameters()) {
                parameters.add(
                        new Parameter(declared.getName(), declared.getDefaultValue(), declared.getDescription()));
            }
        }
        return parameters;
    }

    /** Fails with a message for the user if this is of the other kind. */
    public FlowFile require(FlowKind wanted) {
        if (kind() != wanted) {
            throw new SamovarException("Cannot load " + location + ": It is a " + kind() + ", not a " + wanted + ".");
        }
        return this;
    }
}
