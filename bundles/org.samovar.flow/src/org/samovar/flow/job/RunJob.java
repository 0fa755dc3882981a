package org.samovar.flow.job;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Entry(name = "Job", category = Entry.Category.GENERAL, summary = "Runs another job.")
@Stored({"parameters/parameter/*=parameter_*", "filename=file_name", "jobname=name", "directory=dir_path"})
public record RunJob(
        @Expand @Refers(Refers.To.FILE) @Label("Job") String filename,

        @Xml("directory") @Expand @Refers(Refers.To.REPOSITORY_FOLDER)
        String repositoryFolder,

        @Xml("jobname") @Expand @Refers(Refers.To.REPOSITORY_OBJECT)
        String repositoryName,

        @Xml(".") @Label("Options") ChildCall call)
        implements EntryLogic, ChildCaller {
    @Override
    public ChildReference child() {
        return new ChildReference(filename, repositoryFolder, repositoryName, false);
    }

    @Override
    public FlowKind childKind() {
        return FlowKind.JOB;
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        FlowFile child = run.find(child(), childKind());
        return call.run(previous.rows(), previous, run, (row, arguments, handed, log) -> {
            Result ended = run.call(
                    new Invocation(child, run.variables().all(), parameters(row, run), arguments, handed, log));
            return handed.with(ended.success(), ended.errors() + (ended.success() ? 0 : 1))
                    .withRows(ended.rows().isEmpty() ? handed.rows() : ended.rows())
                    .withFiles(handed.files().plus(ended.files()))
                    .withLines(ended.lines())
                    .withFilesRetrieved(ended.filesRetrieved());
        });
    }

    /** Only values that this job was given are passed down, not its defaults. */
    private Map<String, String> parameters(Row row, EntryRun run) {
        Map<String, String> values = new HashMap<>();
        if (call.passAllParameters() || call.parametersFromRow()) {
            for (FlowFile.Parameter own : run.invocation().file().parameters()) {
                values.put(own.name(), run.invocation().parameters().getOrDefault(own.name(), ""));
            }
        }
        for (ChildCall.Mapping mapping : call.parameters()) {
            String value = mapping.hasField() ? mapping.valueOfField(row, run) : mapping.value();
            if (!value.isEmpty() || !call.passAllParameters()) {
                values.put(mapping.name(), value);
            }
        }
        return values;
    }
}
