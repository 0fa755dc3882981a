package org.samovar.script.shell;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogFile;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Shell",
        category = Entry.Category.SCRIPTING,
        summary = "Runs a script or program, and is true if it exits with 0.")
@Stored("filename=file_name")
public record Shell(
        @Expand @Refers(Refers.To.FILE) @Label("Script file") @AppliesIf("!inline")
        String filename,

        @Xml("insertScript") @Label("Run the script below") boolean inline,
        @Expand @AppliesIf("inline") @Shown(Shown.As.SHELL) String script,

        @Xml("work_directory") @Expand @Refers(Refers.To.FOLDER)
        String workingFolder,

        @Xml("argument#") @Expand @AppliesIf("!argumentsFromRows") @Help("The script reads them as $1, $2 and so on.")
        List<String> arguments,

        @Xml("arg_from_previous") @Label("Take arguments from the result rows")
        boolean argumentsFromRows,

        @Xml("exec_per_row") @Label("Run once for every result row")
        boolean perRow,

        @Xml(".") EntryLogFile logFile)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        return logFile.around(run, log -> {
            try (Script program = inline ? Script.ofText(script) : Script.ofFile(find(run))) {
                int status = 0;
                Iterator<List<String>> calls = calls(previous.rows(), run).iterator();
                while (status == 0 && calls.hasNext()) {
                    run.checkRunning();
                    status = Processes.run(builder(program.command(calls.next()), run), log);
                }
                if (status != 0) {
                    log.write(LogLevel.ERROR, "The script exited with " + status + ".");
                }
                return previous.withExitStatus(status).with(status == 0, status == 0 ? 0 : 1);
            }
        });
    }

    /** A relative name is looked for in the working folder of the JVM, and then beside the job. */
    private Location find(EntryRun run) throws IOException {
        Location file = run.files().resolve(filename);
        Optional<Location> folder = run.invocation().file().location().parent();
        if (file.exists() || folder.isEmpty() || filename.startsWith("/") || filename.contains(":")) {
            return file;
        }
        Location beside = folder.get().child(filename);
        return beside.exists() ? beside : file;
    }

    private List<List<String>> calls(List<Row> rows, EntryRun run) {
        if (perRow) {
            return rows.stream()
                    .map(row -> argumentsFromRows ? row.texts(run.conversions()) : arguments)
                    .toList();
        }
        return List.of(
                argumentsFromRows
                        ? rows.stream()
                                .flatMap(row -> row.texts(run.conversions()).stream())
                                .toList()
                        : arguments);
    }

    private ProcessBuilder builder(List<String> command, EntryRun run) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        run.variables().all().forEach((name, value) -> {
            // No environment can hold these.
            if (!name.isEmpty() && !name.contains("=") && (name + value).indexOf(0) < 0) {
                builder.environment().put(name, value);
            }
        });
        if (!workingFolder.isBlank()) {
            Location folder = run.files().resolve(workingFolder);
            if (folder.localPath().isEmpty() || !folder.isFolder()) {
                throw new IOException("The working folder " + folder + " is not a folder on this machine.");
            }
            builder.directory(folder.localPath().get().toFile());
        }
        return builder;
    }
}
