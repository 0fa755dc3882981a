package org.samovar.files.transfer;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.ResultFiles;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.engine.log.LogLevel;
import org.samovar.files.Folders;
import org.samovar.files.Stamping;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(name = "Move files", category = Entry.Category.FILES, summary = "Moves or renames files and folders.")
public record MoveFiles(
        @Xml(".") @Label("Files") Transfers transfers,
        @Initial("Y") boolean moveEmptyFolders,

        @Xml("DoNotKeepFolderStructure") @Label("Put all files into one folder")
        boolean flat,

        @Xml(".") @Label("Date and time in the name") Stamping stamping,

        @Xml("iffileexists") @Lenient @Label("If the destination exists")
        IfExists ifExists,

        @Xml(".") @AppliesIf("ifExists=MOVE_ELSEWHERE") @Label("Other folder")
        Elsewhere elsewhere,

        @Label("Only log what would be moved") boolean simulate,
        @Lenient @Label("Succeed on") Tally.Condition successCondition,

        @Xml("nr_errors_less_than") @Default("10") @Lenient @AppliesIf("!successCondition=NO_ERRORS")
        long limit)
        implements EntryLogic {
    private static final String UNIQUE_MASK = "ddMMyyyy_HHmmssSSS";

    /** What becomes of a file whose destination is taken. */
    public enum IfExists {
        @Spelling("do_nothing")
        DO_NOTHING,
        @Spelling("overwrite_file")
        OVERWRITE,
        @Spelling("unique_name")
        ADD_THE_TIME,
        @Spelling("delete_file")
        DELETE_THE_SOURCE,
        @Spelling("move_file")
        MOVE_ELSEWHERE,
        @Spelling("fail")
        FAIL
    }

    /** Where such a file goes if it is to be moved elsewhere. */
    public record Elsewhere(
            @Xml("destinationFolder") @Expand @Refers(Refers.To.FOLDER)
            String folder,

            @Xml("create_move_to_folder") boolean createFolder,
            @Xml("add_moved_date") @AppliesIf("!usesMask") boolean addDate,
            @Xml("add_moved_time") @AppliesIf("!usesMask") boolean addTime,

            @Xml("SpecifyMoveFormat") @Label("Add the time by a mask")
            boolean usesMask,

            @Xml("moved_date_time_format") @AppliesIf("usesMask")
            String mask,

            @Xml("AddMovedDateBeforeExtension") @Label("Add it before the extension")
            boolean beforeExtension,

            @Xml("ifmovedfileexists") @Lenient @Label("If that exists too")
            IfExists ifExists) {
        Location place(String name, EntryRun run) throws IOException {
            String stamped = new Stamping(addDate, addTime, usesMask, mask, beforeExtension).apply(name, run);
            return Folders.require(folder, createFolder, run).child(stamped);
        }
    }

    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        Tally tally = new Tally(successCondition, limit, run);
        List<ResultFile> moved = new ArrayList<>();
        for (Transfers.Line line : transfers.chosen(previous, run)) {
            tally.attempt(() -> {
                Deque<Location> folders = new ArrayDeque<>();
                for (Transfers.Item item : transfers.items(line, moveEmptyFolders, flat, run)) {
                    if (item.isFolder()) {
                        folders.push(item.source());
                    }
                    tally.attempt(() -> move(item, tally, moved, run));
                }
                removeEmptied(folders, run);
            });
        }
        List<ResultFile> listed = transfers.addToResult() ? moved : List.of();
        return tally.judge(previous.withFiles(previous.files().plus(ResultFiles.of(listed))), Result.Lines.WRITTEN);
    }

    private void move(Transfers.Item item, Tally tally, List<ResultFile> moved, EntryRun run) throws IOException {
        if (item.isFolder()) {
            if (!simulate && !flat) {
                run.changes().createFolder(item.target());
            }
            return;
        }
        Location wanted = item.target()
                .parent()
                .orElseThrow()
                .child(stamping.apply(item.target().name(), run));
        Location target = wanted.exists() ? otherThan(wanted, ifExists, run) : wanted;
        boolean deletes = target == null && ifExists == IfExists.DELETE_THE_SOURCE;
        if (target == null && !deletes) {
            run.log().write(LogLevel.BASIC, item.source() + " stays, since " + wanted + " exists already.");
            return;
        }
        run.log()
                .write(
                        simulate ? LogLevel.BASIC : LogLevel.DETAILED,
                        (deletes ? "Deleting " : "Moving to " + target + ": ") + item.source());
        if (!simulate && deletes) {
            FileChanges.requireDistinct(item.source(), wanted);
            run.changes().delete(item.source());
        } else if (!simulate) {
            run.changes().move(item.source(), target);
            moved.add(run.resultFile(target));
        }
        tally.countSuccess();
    }

    /** Null if the file is not to be moved. */
    private Location otherThan(Location taken, IfExists rule, EntryRun run) throws IOException {
        return switch (rule) {
            case DO_NOTHING, DELETE_THE_SOURCE -> null;
            case OVERWRITE -> taken;
            case ADD_THE_TIME -> Folders.unusedName(taken, UNIQUE_MASK, elsewhere.beforeExtension(), run);
            case FAIL -> throw new IOException("The file " + taken + " exists already.");
            case MOVE_ELSEWHERE -> {
                Location place = elsewhere.place(taken.name(), run);
                IfExists next = elsewhere.ifExists() == IfExists.MOVE_ELSEWHERE ? IfExists.FAIL : elsewhere.ifExists();
                yield place.exists() ? otherThan(place, next, run) : place;
            }
        };
    }

    private void removeEmptied(Deque<Location> deepestFirst, EntryRun run) throws IOException {
        for (Location folder : deepestFirst) {
            if (!simulate && folder.children().isEmpty()) {
                run.changes().delete(folder);
            }
        }
    }
}
