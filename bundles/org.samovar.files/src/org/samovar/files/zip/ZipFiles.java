package org.samovar.files.zip;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.Deflater;
import org.samovar.core.file.Descendant;
import org.samovar.core.file.Location;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.RowArguments;
import org.samovar.engine.entry.ValueTest;
import org.samovar.engine.log.LogLevel;
import org.samovar.files.Folders;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Zip file",
        category = Entry.Category.FILES,
        summary = "Packs a file or the files of a folder into a zip archive.")
public record ZipFiles(
        @Xml("sourcedirectory") @Expand @Refers(Refers.To.FILE) @Label("File or folder to pack") @AppliesIf("!fromRows")
        String source,

        @Expand @AppliesIf("!fromRows") @Help("A regular expression for file names.")
        String wildcard,

        @Xml("wildcardexclude") @Expand @AppliesIf("!fromRows") @Help("A regular expression for file names.")
        String excludeWildcard,

        @Initial("Y") boolean includeSubfolders,

        @Xml("zipfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("!fromRows")
        String archive,

        @Xml("createparentfolder") boolean createParentFolder,
        @Xml(".") @Label("Date and time in the name") ZipStamping stamping,

        @Xml("isfromprevious") @Label("Take the list from the result rows")
        boolean fromRows,

        @Xml("stored_source_path_depth")
        @Expand
        @Initial("1")
        @Label("Parts of a row's path to store (0 for all)")
        @AppliesIf("fromRows")
        String storedDepth,

        @Xml("compressionrate") @Default("1") @Lenient Level compression,

        @Xml("ifzipfileexists") @Initial("2") @Lenient @Label("If the archive exists")
        IfExists ifExists,

        @Xml("afterzip") @Lenient @Label("The packed files") Afterwards afterwards,

        @Xml("movetodirectory") @Expand @Refers(Refers.To.FOLDER) @AppliesIf("afterwards=MOVE")
        String moveToFolder,

        @Xml("createMoveToDirectory") @AppliesIf("afterwards=MOVE")
        boolean createMoveToFolder,

        @Xml("addfiletoresult") @Label("Add the archive to the result")
        boolean addToResult)
        implements EntryLogic {
    /** How hard files are compressed. */
    public enum Level {
        @Spelling("0")
        NONE(Deflater.NO_COMPRESSION),
        @Spelling("1")
        DEFAULT(Deflater.DEFAULT_COMPRESSION),
        @Spelling("2")
        SMALLEST(Deflater.BEST_COMPRESSION),
        @Spelling("3")
        FASTEST(Deflater.BEST_SPEED);

        private final int deflation;

        Level(int deflation) {
            this.deflation = deflation;
        }
    }

    /** What an existing archive leads to. */
    public enum IfExists {
        @Spelling("-1")
        REPLACE,
        @Spelling("0")
        ADD_THE_TIME,
        @Spelling("1")
        ADD_TO_IT,
        @Spelling("2")
        DO_NOTHING,
        @Spelling("3")
        FAIL
    }

    private record Line(String source, String wildcard, String exclude, String archive) {}

    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Location moveTo = afterwards.folder(moveToFolder, createMoveToFolder, run);
        List<Line> lines = fromRows
                ? RowArguments.of(
                        previous, run, row -> new Line(row.apply(0), row.apply(1), row.apply(2), row.apply(3)))
                : List.of(new Line(
                        source,
                        wildcard,
                        excludeWildcard,
                        stamping.apply(archive, run.clock().millis())));
        Result result = previous.withSuccess(true);
        for (Line line : lines) {
            Location written = pack(line, moveTo, run);
            result = addToResult ? result.plus(run.resultFile(written)) : result;
        }
        return result;
    }

    private Location pack(Line line, Location moveTo, EntryRun run) throws IOException {
        Location from = run.files().resolve(line.source());
        Location wanted = run.files().resolve(line.archive());
        if (!from.exists()) {
            throw new IOException(from + " does not exist.");
        }
        if (wanted.exists() && ifExists == IfExists.FAIL) {
            throw new IOException("The archive " + wanted + " exists already.");
        }
        if (wanted.exists() && ifExists == IfExists.DO_NOTHING) {
            run.log().write(LogLevel.BASIC, "The archive " + wanted + " exists already, and is kept.");
            return wanted;
        }
        Map<String, Location> files =
                from.isFolder() ? filesIn(from, line) : new HashMap<>(Map.of(storedName(from), from));
        files.values().removeIf(file -> file.uri().equals(wanted.uri()));
        Location target = ifExists == IfExists.ADD_THE_TIME
                ? Folders.unusedName(wanted, "_yyyyMMdd_HHmmssSSS", true, run)
                : wanted;
        boolean extending = ifExists == IfExists.ADD_TO_IT && target.exists();
        // Kettle makes the folder whatever the setting says.
        run.changes()
                .write(
                        target,
                        false,
                        true,
                        out -> ZipWriting.write(extending ? target : null, false, files, compression.deflation, out));
        for (Location file : files.values()) {
            afterwards.apply(file, moveTo, run);
        }
        return target;
    }

    /** With subfolders, Kettle holds the wildcards against a file's whole path, and without, against its name. */
    private Map<String, Location> filesIn(Location folder, Line line) throws IOException {
        Predicate<List<String>> wanted = Wildcard.ofSpellings(line.wildcard(), line.exclude());
        Map<String, Location> files = new LinkedHashMap<>();
        boolean any = false;
        for (Descendant below : Descendant.of(folder, includeSubfolders)) {
            Location file = below.location();
            any |= !below.isFolder();
            List<String> names = includeSubfolders ? List.of(file.name(), file.toString()) : List.of(file.name());
            if (!below.isFolder() && wanted.test(names)) {
                files.put(below.path(), file);
            }
        }
        if (includeSubfolders ? files.isEmpty() : !any) {
            throw new IOException("The folder " + folder + " holds no file to pack.");
        }
        return files;
    }

    /** Spoon stores an example behind the depth, as in "2 : work/customers.txt". */
    private String storedName(Location file) {
        List<String> parts = List.of(
                file.toString().replace('\\', '/').replaceFirst("^/+", "").split("/"));
        String typed = storedDepth.split(":")[0].trim();
        int depth = fromRows && !typed.isEmpty() ? ValueTest.number(typed).intValue() : 1;
        return String.join("/", depth < 1 ? parts : parts.subList(Math.max(0, parts.size() - depth), parts.size()));
    }
}
