package org.samovar.files.check;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.samovar.core.file.Descendant;
import org.samovar.core.file.Location;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Compare folders",
        category = Entry.Category.FILES,
        summary = "Is true if two folders hold the same names, and optionally the same content.")
public record FoldersCompare(
        @Xml("filename1") @Expand @Required @Refers(Refers.To.FOLDER)
        String firstFolder,

        @Xml("filename2") @Expand @Required @Refers(Refers.To.FOLDER)
        String secondFolder,

        boolean includeSubfolders,
        @Xml("compareonly") @Lenient Compared compare,

        @Expand @AppliesIf("compare=BY_WILDCARD") @Help("A regular expression.")
        String wildcard,

        @Xml("compare_filesize") boolean compareSizes,
        @Xml("compare_filecontent") boolean compareContent)
        implements EntryLogic {
    /** What counts. */
    public enum Compared {
        @Spelling("all")
        ALL,
        @Spelling("only_files")
        FILES,
        @Spelling("only_folders")
        FOLDERS,
        @Spelling("specify")
        BY_WILDCARD
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Location first = run.files().resolve(firstFolder);
        Location second = run.files().resolve(secondFolder);
        for (Location side : List.of(first, second)) {
            if (!side.exists()) {
                throw new IOException(side + " does not exist.");
            }
        }
        if (!first.isFolder() || !second.isFolder()) {
            return previous.withSuccess(
                    first.isFolder() == second.isFolder() && FileCompare.haveSameBytes(first, second));
        }
        List<Descendant> left = content(first);
        List<Descendant> right = content(second);
        boolean same = left.size() == right.size();
        for (int i = 0; same && i < left.size(); i++) {
            same = agree(left.get(i), right.get(i));
        }
        return previous.withSuccess(same);
    }

    private List<Descendant> content(Location folder) throws IOException {
        Predicate<String> wanted = Wildcard.of(compare == Compared.BY_WILDCARD ? wildcard : "");
        return Descendant.of(folder, includeSubfolders).stream()
                .filter(below -> compare != (below.isFolder() ? Compared.FILES : Compared.FOLDERS))
                .filter(below -> wanted.test(below.location().name()))
                .toList();
    }

    private boolean agree(Descendant left, Descendant right) throws IOException {
        if (!left.path().equals(right.path()) || left.isFolder() != right.isFolder()) {
            return false;
        }
        return left.isFolder()
                || (!compareSizes || left.location().size() == right.location().size())
                        && (!compareContent || FileCompare.haveSameBytes(left.location(), right.location()));
    }
}
