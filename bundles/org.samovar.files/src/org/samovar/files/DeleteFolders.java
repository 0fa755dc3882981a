package org.samovar.files;

import java.io.IOException;
import java.util.List;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.RowArguments;
import org.samovar.engine.entry.Tally;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

@Entry(name = "Delete folders", category = Entry.Category.FILES, summary = "Deletes folders with all that they hold.")
public record DeleteFolders(
        @Xml("fields/field") @AppliesIf("!fromRows") List<Named> folders,

        @Xml("arg_from_previous") @Label("Take the list from the result rows")
        boolean fromRows,

        @Lenient @Label("Succeed on") Tally.Condition successCondition,

        @Xml("limit_folders") @Default("10") @Lenient @AppliesIf("!successCondition=NO_ERRORS")
        long limit)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        Tally tally = new Tally(successCondition, limit, run);
        for (Named named : fromRows ? RowArguments.of(previous, run, row -> new Named(row.apply(0))) : folders) {
            if (!named.name().isBlank()) {
                tally.attempt(() -> {
                    delete(run.files().resolve(named.name()), run);
                    tally.countSuccess();
                });
            }
        }
        return tally.judge(previous, Result.Lines.DELETED);
    }

    private static void delete(Location folder, EntryRun run) throws IOException {
        if (folder.isFolder()) {
            run.changes().deleteTree(folder);
        } else if (folder.exists()) {
            throw new IOException(folder + " is a file, not a folder.");
        }
    }
}
