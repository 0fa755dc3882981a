package org.samovar.flow.job;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFiles;
import org.samovar.engine.Row;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

@Entry(name = "Transformation", category = Entry.Category.GENERAL, summary = "Runs a transformation.")
@Stored({"parameters/parameter/*=parameter_*", "filename=file_name", "transname=name", "directory=dir_path"})
public record RunTransformation(
        @Expand @Refers(Refers.To.FILE) @Label("Transformation")
        String filename,

        @Xml("specification_method") @Lenient @Label("Named by") @Refers(Refers.To.WAY_OF_NAMING)
        ChildCall.Method method,

        @Xml("directory") @Expand @Refers(Refers.To.REPOSITORY_FOLDER)
        String repositoryFolder,

        @Xml("transname") @Expand @Refers(Refers.To.REPOSITORY_OBJECT)
        String repositoryName,

        @Xml(".") @Label("Options") ChildCall call,
        @Label("Clear the result rows first") boolean clearRows,
        @Label("Clear the result files first") boolean clearFiles,
        @Unsupported boolean cluster)
        implements EntryLogic, ChildCaller {
    @Override
    public ChildReference child() {
        return new ChildReference(filename, repositoryFolder, repositoryName, method != ChildCall.Method.FILE);
    }

    @Override
    public FlowKind childKind() {
        return FlowKind.TRANSFORMATION;
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        FlowFile child = run.find(child(), childKind());
        Map<String, String> inherited = Invocation.inherited(run.variables(), run.globals(), call.passAllParameters());
        Result cleared = clearRows ? previous.withRows(List.of()) : previous;
        return call.run(previous.rows(), cleared, run, (row, arguments, handed, log) -> {
            Map<String, String> mapped = mapped(row, run);
            Map<String, String> variables = new HashMap<>(inherited);
            variables.putAll(mapped);
            // A job's variable serves as the value of the parameter with its name.
            Map<String, String> parameters = call.passAllParameters() ? variables : mapped;
            Result given = clearFiles ? handed.withFiles(ResultFiles.NONE) : handed;
            return run.call(new Invocation(child, variables, parameters, arguments, given, log));
        });
    }

    private Map<String, String> mapped(Row row, EntryRun run) {
        Map<String, String> values = new HashMap<>();
        for (ChildCall.Mapping mapping : call.parameters()) {
            String value =
                    mapping.value().isBlank() && mapping.hasField() ? mapping.valueOfField(row, run) : mapping.value();
            String ofJob = run.variables().get(mapping.name());
            values.put(mapping.name(), value.isEmpty() && ofJob != null ? ofJob : value);
        }
        values.remove("");
        return values;
    }
}
