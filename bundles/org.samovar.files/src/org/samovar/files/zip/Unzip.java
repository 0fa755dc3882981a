package org.samovar.files.zip;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Inflation;
import org.samovar.core.file.Location;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.ResultFiles;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.RowArguments;
import org.samovar.engine.entry.Tally;
import org.samovar.files.Folders;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(name = "Unzip file", category = Entry.Category.FILES, summary = "Unpacks zip archives.")
public record Unzip(
        @Xml("zipfilename")
        @Expand
        @Refers(Refers.To.FILE)
        @Label("Archive, or folder of archives")
        @AppliesIf("!fromRows")
        String archive,

        @Xml("wildcardSource") @Expand @Label("Wildcard for the archives") @AppliesIf("!fromRows")
        String archiveWildcard,

        @Xml("isfromprevious") @Label("Take the list from the result rows")
        boolean fromRows,

        @Xml("targetdirectory") @Expand @Required @Refers(Refers.To.FOLDER)
        String targetFolder,

        @Xml("createfolder") boolean createFolder,

        @Xml("rootzip") @Label("Unpack into a folder named after the archive")
        boolean folderPerArchive,

        @Expand @Help("A regular expression for the names in the archive.")
        String wildcard,

        @Xml("wildcardexclude") @Expand @Help("A regular expression for the names in the archive.")
        String excludeWildcard,

        @Xml(".") @Label("Date and time in the name") ZipStamping stamping,

        @Xml("addOriginalTimestamp") @Label("Add the file's own time")
        boolean stampsOwnTime,

        @Xml("setOriginalModificationDate") boolean keepModificationTime,

        @Xml("iffileexists") @Lenient @Label("If a file exists")
        IfExists ifExists,

        @Xml("afterunzip") @Lenient @Label("The archive") Afterwards afterwards,

        @Xml("movetodirectory") @Expand @Refers(Refers.To.FOLDER) @AppliesIf("afterwards=MOVE")
        String moveToFolder,

        @Xml("create_move_to_directory") @AppliesIf("afterwards=MOVE")
        boolean createMoveToFolder,

        @Xml("addfiletoresult") @Label("Add the files to the result")
        boolean addToResult,

        @Lenient @Label("Succeed on") Tally.Condition successCondition,

        @Xml("nr_limit") @Default("10") @Lenient @AppliesIf("!successCondition=NO_ERRORS")
        long limit)
        implements EntryLogic {
    /** What an existing file leads to. The sizes are those of the packed file against the existing one. */
    public enum IfExists {
        SKIP,
        OVERWRITE,
        @Spelling("UNIQ")
        ADD_THE_TIME,
        FAIL,
        @Spelling("OVERWRITE_DIFF_SIZE")
        OVERWRITE_IF_OTHER_SIZE,
        @Spelling("OVERWRITE_EQUAL_SIZE")
        OVERWRITE_IF_SAME_SIZE,
        @Spelling("OVERWRITE_ZIP_BIG")
        OVERWRITE_IF_LARGER,
        @Spelling("OVERWRITE_ZIP_BIG_EQUAL")
        OVERWRITE_UNLESS_SMALLER,
        @Spelling("OVERWRITE_ZIP_BIG_SMALL")
        OVERWRITE_IF_SMALLER,
        @Spelling("OVERWRITE_ZIP_BIG_SMALL_EQUAL")
        OVERWRITE_UNLESS_LARGER
    }

    private record Line(String archive, String wildcard) {}

    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        List<Line> lines = fromRows
                ? RowArguments.of(previous, run, row -> new Line(row.apply(0), row.apply(1)))
                : List.of(new Line(archive, archiveWildcard));
        if (lines.isEmpty()) {
            throw new SamovarException("There is no result row to name an archive.");
        }
        Location folder = Folders.require(targetFolder, createFolder, run);
        Location moveTo = afterwards.folder(moveToFolder, createMoveToFolder, run);
        Tally tally = new Tally(successCondition, limit, run);
        List<ResultFile> unpacked = new ArrayList<>();
        for (Line line : lines) {
            tally.attempt(() -> {
                for (Location file :
                        FileSelection.byNameOrAddress(run.files(), line.archive(), line.wildcard(), false)) {
                    tally.attempt(() -> {
                        String stem = file.name().replaceFirst("(?<=.)\\.[^.]*$", "");
                        unpack(
                                file,
                                folderPerArchive ? Folders.require(folder.child(stem), true, run) : folder,
                                unpacked,
                                run);
                        afterwards.apply(file, moveTo, run);
                        tally.countSuccess();
                    });
                }
            });
        }
        List<ResultFile> listed = addToResult ? unpacked : List.of();
        return tally.judge(previous.withFiles(previous.files().plus(ResultFiles.of(listed))), Result.Lines.WRITTEN);
    }

    static ZipFile open(Location archive) throws IOException {
        try {
            if (archive.localPath().isPresent()) {
                return ZipFile.builder().setPath(archive.localPath().get()).get();
            }
            try (InputStream in = archive.read()) {
                return ZipFile.builder().setByteArray(in.readAllBytes()).get();
            }
        } catch (IOException e) {
            throw new IOException("Cannot read " + archive + " as a zip archive: " + SamovarException.describe(e), e);
        }
    }

    private void unpack(Location file, Location folder, List<ResultFile> unpacked, EntryRun run)
            throws IOException, InterruptedException {
        Predicate<List<String>> wanted = Wildcard.ofSpellings(wildcard, excludeWildcard);
        try (ZipFile zip = open(file)) {
            // All names are checked before a file is written.
            Map<ZipArchiveEntry, Location> targets = new LinkedHashMap<>();
            for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
                targets.put(entry, target(entry, file, folder, run));
            }
            Inflation.check(file, targets.keySet().stream().mapToLong(ZipArchiveEntry::getSize));
            for (ZipArchiveEntry entry : targets.keySet()) {
                run.checkRunning();
                Location target = targets.get(entry);
                run.changes()
                        .createFolder(
                                entry.isDirectory() ? target : target.parent().orElseThrow());
                // Kettle holds the wildcards against the whole address.
                List<String> names = List.of("zip:" + file.uri() + "!/" + entry.getName(), entry.getName());
                if (!entry.isDirectory() && wanted.test(names) && takes(entry, target)) {
                    Location place = ifExists == IfExists.ADD_THE_TIME
                            ? Folders.unusedName(target, "yyyyMMdd_HHmmssSSS", true, run)
                            : target;
                    extract(zip, entry, file, place, run);
                    unpacked.add(run.resultFile(place));
                }
            }
        }
    }

    private Location target(ZipArchiveEntry entry, Location file, Location folder, EntryRun run) throws IOException {
        String name = entry.getName().replace('\\', '/');
        Location target = folder.child(
                entry.isDirectory()
                        ? name
                        : stamping.apply(
                                name,
                                stampsOwnTime ? entry.getTime() : run.clock().millis()));
        if (!FileChanges.pathOf(target).startsWith(FileChanges.pathOf(folder))) {
            throw new IOException("The entry " + name + " of " + file + " would be written outside " + folder + ".");
        }
        return target;
    }

    private boolean takes(ZipArchiveEntry entry, Location target) throws IOException {
        if (!target.exists()) {
            return true;
        }
        long surplus = entry.getSize() - target.size();
        return switch (ifExists) {
            case SKIP -> false;
            case OVERWRITE, ADD_THE_TIME -> true;
            case FAIL -> throw new IOException("The file " + target + " exists already.");
            case OVERWRITE_IF_OTHER_SIZE -> surplus != 0;
            case OVERWRITE_IF_SAME_SIZE -> surplus == 0;
            case OVERWRITE_IF_LARGER -> surplus > 0;
            case OVERWRITE_UNLESS_SMALLER -> surplus >= 0;
            case OVERWRITE_IF_SMALLER -> surplus < 0;
            case OVERWRITE_UNLESS_LARGER -> surplus <= 0;
        };
    }

    private void extract(ZipFile zip, ZipArchiveEntry entry, Location file, Location target, EntryRun run)
            throws IOException {
        run.changes().write(target, false, true, out -> {
            try (CheckedInputStream in =
                    new CheckedInputStream(Inflation.stated(zip.getInputStream(entry), entry.getSize()), new CRC32())) {
                in.transferTo(out);
                if (in.getChecksum().getValue() != entry.getCrc()) {
                    throw new IOException("The entry " + entry.getName() + " of " + file + " is damaged.");
                }
            }
        });
        if (keepModificationTime) {
            run.changes().setLastModified(target, entry.getTime());
        }
    }
}
