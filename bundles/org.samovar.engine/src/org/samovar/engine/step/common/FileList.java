package org.samovar.engine.step.common;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** A step's list of files. Kettle's XML has no tag around a line, so each column is a list of its own. */
public record FileList(
        @Xml("name") @Expand @Refers(Refers.To.FILE) @Label("File or folder")
        List<String> names,

        @Xml("filemask")
        @Expand
        @Label("Wildcard (regular expression)")
        @Help("Matches whole file names in the folder, as in .*[.]csv.")
        List<String> includes,

        @Xml("exclude_filemask") @Expand @Label("Exclude wildcard")
        List<String> excludes,

        @Xml("file_required") @Help("Fail if no such file is found.")
        List<Boolean> required,

        @Xml("include_subfolders") List<Boolean> subfolders) {
    public static FileList of(String name) {
        return new FileList(List.of(name), List.of(), List.of(), List.of(true), List.of());
    }

    public FileSelection.Found find(FileAccess access) throws IOException {
        return FileSelection.find(access, lines());
    }

    /** The file that an editor looks into. */
    public Location first(FileAccess access) throws IOException {
        return find(access).files().stream()
                .findFirst()
                .orElseThrow(() -> new IOException(
                        names.isEmpty() ? "No file is listed." : "No file is found for " + names + "."));
    }

    public List<FileSelection> lines() {
        List<FileSelection> lines = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            lines.add(new FileSelection(
                    names.get(i),
                    at(includes, i, ""),
                    at(excludes, i, ""),
                    at(required, i, false),
                    at(subfolders, i, false)));
        }
        return lines;
    }

    private static <T> T at(List<T> column, int line, T absent) {
        return line < column.size() ? column.get(line) : absent;
    }
}
