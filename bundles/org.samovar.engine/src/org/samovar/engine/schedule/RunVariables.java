package org.samovar.engine.schedule;

import java.io.IOException;
import org.samovar.core.file.Location;
import org.samovar.core.variable.Variables;
import org.samovar.engine.RunOptions;
import org.samovar.engine.TransformationFile;
import org.samovar.model.Parameter;

/** The variables that a transformation and its steps start with. */
final class RunVariables {
    private RunVariables() {}

    static Variables ofRun(TransformationFile file, RunOptions options) throws IOException {
        Variables variables = new Variables(options.variables());
        String folder = file.location().parent().map(Location::uri).orElse("");
        variables.set("Internal.Transformation.Name", file.model().getName());
        variables.set("Internal.Transformation.Filename.Name", file.location().name());
        variables.set("Internal.Transformation.Filename.Directory", folder);
        variables.set("Internal.Transformation.Repository.Directory", "/");
        variables.set("Internal.Entry.Current.Directory", folder);
        variables.set("Internal.Slave.Transformation.Number", "0");
        variables.set("Internal.Cluster.Size", "1");
        for (Parameter parameter : file.model().getParameters()) {
            String given = options.parameters().getOrDefault(parameter.getName(), "");
            variables.set(parameter.getName(), given.isEmpty() ? parameter.getDefaultValue() : given);
        }
        return variables;
    }

    static Variables ofStep(Variables run, String name, int copy, int copies) {
        Variables variables = run.child();
        variables.set("Internal.Step.Name", name);
        variables.set("Internal.Step.CopyNr", Integer.toString(copy));
        variables.set("Internal.Step.Unique.Number", Integer.toString(copy));
        variables.set("Internal.Step.Unique.Count", Integer.toString(copies));
        return variables;
    }
}
