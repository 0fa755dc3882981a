package org.samovar.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.ResultFiles;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Process result filenames",
        category = Entry.Category.FILES,
        summary = "Copies, moves or deletes the files of the result.")
public record ProcessResultFiles(
        @Lenient Action action,
        @Xml(".") @Label("Which files") ResultFileEntries.Choice choice,

        @Expand @Refers(Refers.To.FOLDER) @AppliesIf("!action=DELETE")
        String destinationFolder,

        @Xml("CreateDestinationFolder") @AppliesIf("!action=DELETE")
        boolean createDestinationFolder,

        @Xml("OverwriteFile") @AppliesIf("!action=DELETE") boolean overwrite,

        @Xml(".") @AppliesIf("!action=DELETE") @Label("Date and time in the name")
        Stamping stamping,

        @Xml("RemovedSourceFilename") @Initial("Y") @Label("Take the source off the result")
        boolean unlistSource,

        @Xml("AddDestinationFilename")
        @Initial("Y")
        @Label("Add the destination to the result")
        @AppliesIf("!action=DELETE")
        boolean listDestination,

        @Lenient @Label("Succeed on") Tally.Condition successCondition,

        @Xml("nr_errors_less_than") @Default("10") @Lenient @AppliesIf("!successCondition=NO_ERRORS")
        long limit)
        implements EntryLogic {
    /** What is done to each file. */
    public enum Action {
        @Spelling("copy")
        COPY,
        @Spelling("move")
        MOVE,
        @Spelling("delete")
        DELETE
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        Location folder =
                action == Action.DELETE ? null : Folders.require(destinationFolder, createDestinationFolder, run);
        Tally tally = new Tally(successCondition, limit, run);
        List<ResultFile> gone = new ArrayList<>();
        List<ResultFile> added = new ArrayList<>();
        for (ResultFile listed : choice.of(previous)) {
            tally.attempt(() -> {
                Location file = listed.location();
                if (!file.exists()) {
                    throw new IOException("The file " + file + " does not exist.");
                }
                if (folder == null) {
                    run.changes().delete(file);
                    gone.add(listed);
                } else {
                    Location target = folder.child(stamping.apply(file.name(), run));
                    if (transfer(file, target, run)) {
                        gone.addAll(unlistSource ? List.of(listed) : List.of());
                        added.addAll(listDestination ? List.of(run.resultFile(target)) : List.of());
                    }
                }
                tally.countSuccess();
            });
        }
        return tally.judge(
                previous.withFiles(previous.files().without(gone).plus(ResultFiles.of(added))), Result.Lines.WRITTEN);
    }

    private boolean transfer(Location file, Location target, EntryRun run) throws IOException {
        if (target.exists() && !overwrite) {
            run.log().write(LogLevel.BASIC, target + " exists already, and is kept.");
            return false;
        }
        if (action == Action.COPY) {
            run.changes().copy(file, target);
        } else {
            run.changes().move(file, target);
        }
        return true;
    }
}
