package org.samovar.engine.run;

import java.io.IOException;
import org.samovar.core.file.Location;
import org.samovar.core.variable.KnownSecrets;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;

/** The variables that transformations, steps and jobs start with. */
public final class StartVariables {
    private StartVariables() {}

    public static Variables of(Invocation invocation) throws IOException {
        FlowFile file = invocation.file();
        Variables variables = new Variables(invocation.variables());
        KnownSecrets secrets = invocation.log().secrets();
        invocation.variables().forEach(secrets::addIfNamedSo);
        boolean isJob = file.kind() == FlowKind.JOB;
        String folder = file.repositoryFolder()
                .orElse(file.location().parent().map(Location::uri).orElse(""));
        String prefix = isJob ? "Internal.Job." : "Internal.Transformation.";
        variables.set(prefix + "Name", file.model().getName());
        variables.set(prefix + "Filename.Name", file.location().name());
        variables.set(prefix + "Filename.Directory", folder);
        variables.set(prefix + "Repository.Directory", file.repositoryFolder().orElse(isJob ? folder : "/"));
        variables.set("Internal.Entry.Current.Directory", folder);
        variables.set("Internal.Slave.Transformation.Number", "0");
        variables.set("Internal.Cluster.Size", "1");
        for (FlowFile.Parameter parameter : file.parameters()) {
            String given = invocation.parameters().getOrDefault(parameter.name(), "");
            variables.set(parameter.name(), given.isEmpty() ? parameter.defaultValue() : given);
            secrets.addIfNamedSo(parameter.name(), variables.get(parameter.name()));
        }
        return variables;
    }

    public static Variables ofStep(Variables run, String name, int copy, int copies) {
        Variables variables = run.child();
        variables.set("Internal.Step.Name", name);
        variables.set("Internal.Step.CopyNr", Integer.toString(copy));
        variables.set("Internal.Step.Unique.Number", Integer.toString(copy));
        variables.set("Internal.Step.Unique.Count", Integer.toString(copies));
        return variables;
    }
}
