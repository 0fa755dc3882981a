package org.samovar.files.transfer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.samovar.core.file.Descendant;
import org.samovar.core.file.Location;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.RowArguments;
import org.samovar.files.Folders;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** What Copy files and Move files share: which files go where. */
public record Transfers(
        @Xml("fields/field") @AppliesIf("!fromRows") @Label("Files")
        List<Line> lines,

        @Xml("arg_from_previous") @Label("Take the list from the result rows")
        boolean fromRows,

        boolean includeSubfolders,

        @Xml("destination_is_a_file") @Label("The destination is a file")
        boolean destinationIsFile,

        boolean createDestinationFolder,

        @Xml("add_result_filesname") @Label("Add the files to the result")
        boolean addToResult) {
    /** Spoon puts these before the paths in Copy files. */
    private static final Pattern PREFIX = Pattern.compile("^(EMPTY|STATIC|LOCAL)[_-](SOURCE|DEST)[_-](URL|FILE)-\\d+-");

    /** A file or folder, and where it goes. */
    public record Line(
            @Xml("source_filefolder") @Expand @Refers(Refers.To.FILE)
            String source,

            @Xml("destination_filefolder") @Expand @Refers(Refers.To.FILE)
            String destination,

            @Expand String wildcard) {}

    /** One file or folder on its way. */
    record Item(Location source, Location target, boolean isFolder) {}

    /** Those that lack a source or a destination are left out. */
    List<Line> chosen(Result previous, EntryRun run) {
        List<Line> chosen = new ArrayList<>();
        for (Line line : fromRows
                ? RowArguments.of(previous, run, row -> new Line(row.apply(0), row.apply(1), row.apply(2)))
                : lines) {
            String source = PREFIX.matcher(line.source()).replaceFirst("");
            String destination = PREFIX.matcher(line.destination()).replaceFirst("");
            if (!source.isEmpty() && !destination.isEmpty()) {
                chosen.add(new Line(source, destination, line.wildcard()));
            }
        }
        return chosen;
    }

    /** Each folder comes before its content. Folders are items only where no wildcard picks files. */
    List<Item> items(Line line, boolean withFolders, boolean flat, EntryRun run) throws IOException {
        Location source = run.files().resolve(line.source());
        Location destination = run.files().resolve(line.destination());
        if (!source.exists()) {
            throw new IOException(source + " does not exist.");
        }
        if (source.isFolder() && destinationIsFile) {
            throw new IOException("The folder " + source + " cannot become the file " + destination + ".");
        }
        boolean ontoFile = destinationIsFile && !destination.isFolder();
        Folders.require(ontoFile ? destination.parent().orElseThrow() : destination, createDestinationFolder, run);
        if (!source.isFolder()) {
            return List.of(new Item(source, ontoFile ? destination : destination.child(source.name()), false));
        }
        Predicate<String> wanted = Wildcard.of(line.wildcard());
        boolean folders = withFolders && includeSubfolders && line.wildcard().isEmpty();
        String inDestination = destination.uri() + "/";
        boolean nested = inDestination.startsWith(source.uri() + "/")
                && !destination.uri().equals(source.uri());
        List<Item> items = new ArrayList<>();
        for (Descendant below : Descendant.of(source, includeSubfolders)) {
            Location found = below.location();
            boolean arrived = nested && (found.uri() + "/").startsWith(inDestination);
            if (!arrived && (below.isFolder() ? folders : wanted.test(found.name()))) {
                items.add(new Item(found, destination.child(flat ? found.name() : below.path()), below.isFolder()));
            }
        }
        return items;
    }
}
