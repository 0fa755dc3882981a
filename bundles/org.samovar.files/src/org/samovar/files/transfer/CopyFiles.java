package org.samovar.files.transfer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.ResultFiles;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

@Entry(name = "Copy files", category = Entry.Category.FILES, summary = "Copies files and folders.")
public record CopyFiles(
        @Xml(".") @Label("Files") Transfers transfers,
        @Initial("Y") boolean copyEmptyFolders,
        boolean overwriteFiles,
        boolean removeSourceFiles)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        Tally tally = Tally.ofAll(run);
        List<ResultFile> copied = new ArrayList<>();
        for (Transfers.Line line : transfers.chosen(previous, run)) {
            tally.attempt(() -> {
                for (Transfers.Item item : transfers.items(line, copyEmptyFolders, false, run)) {
                    run.checkRunning();
                    if (copy(item, run) && transfers.addToResult()) {
                        copied.add(run.resultFile(item.target()));
                    }
                }
            });
        }
        return tally.judge(previous.withFiles(previous.files().plus(ResultFiles.of(copied))));
    }

    private boolean copy(Transfers.Item item, EntryRun run) throws IOException {
        if (item.isFolder()) {
            run.changes().createFolder(item.target());
            return false;
        }
        if (item.target().exists() && !overwriteFiles) {
            run.log().write(LogLevel.DETAILED, item.target() + " exists already, and is kept.");
            return false;
        }
        run.changes().copy(item.source(), item.target());
        if (removeSourceFiles) {
            run.changes().delete(item.source());
        }
        return true;
    }
}
