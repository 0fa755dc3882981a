package org.samovar.net.transfer;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.samovar.core.file.Descendant;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.EntryRun;

/** The files that a transfer entry starts from. */
final class Listings {
    private Listings() {}

    /** The first field of each result row, in their order. */
    static Set<String> namesInRows(Result previous, EntryRun run) {
        return previous.rows().stream()
                .map(row -> row.text(0, run.conversions()))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The files right in a folder, by name. */
    static List<Location> filesIn(String folderName, EntryRun run) throws IOException {
        Location folder = run.files().resolve(folderName);
        if (!folder.isFolder()) {
            throw new IOException("The folder " + folder + " does not exist.");
        }
        return Descendant.of(folder, false).stream()
                .filter(each -> !each.isFolder())
                .map(Descendant::location)
                .toList();
    }
}
