package org.samovar.core.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One line of a step's list of files, with its variables replaced: a file, or a folder to pick files from.
 *
 * @param include a regular expression for the whole name of a file in the folder; blank for all
 * @param exclude the same for the files to leave out; blank for none
 * @param required whether finding nothing is a problem
 */
public record FileSelection(String name, String include, String exclude, boolean required, boolean subfolders) {
    private static final Predicate<Descendant> FILES = below -> !below.isFolder();

    /** A required line that gave no file. */
    public record Missing(Location location, String problem) {}

    /** What a list selects. */
    public record Found(List<Location> files, List<Missing> missing) {
        /** A sentence for each required line that gave no file. */
        public String problems() {
            return missing.stream().map(Missing::problem).collect(Collectors.joining(" "));
        }
    }

    /** As in Kettle, files come in the order of the lines, but each folder sorts all that were found so far. */
    public static Found find(FileAccess access, List<FileSelection> lines) throws IOException {
        return find(access, lines, FILES);
    }

    /** Of a folder's content, those that pass the test are taken. */
    public static Found find(FileAccess access, List<FileSelection> lines, Predicate<Descendant> kinds)
            throws IOException {
        List<Location> files = new ArrayList<>();
        List<Missing> missing = new ArrayList<>();
        for (FileSelection line : lines) {
            if (!line.name.isBlank()) {
                line.addTo(files, missing, access.resolve(line.name), kinds);
            }
        }
        return new Found(files, missing);
    }

    /** The files of this line alone. If it is required, it is a failure that its file or folder is missing. */
    public List<Location> existing(FileAccess access) throws IOException {
        Location location = access.resolve(name);
        if (required && !location.exists()) {
            throw FileErrors.missing(location);
        }
        List<Location> files = new ArrayList<>();
        addTo(files, new ArrayList<>(), location, FILES);
        return files;
    }

    /** Like {@link #existing}, for the entries whose wildcard Kettle holds against a file's path or address. */
    public static List<Location> byNameOrAddress(FileAccess access, String name, String wildcard, boolean subfolders)
            throws IOException {
        List<Location> files = new FileSelection(name, "", "", true, subfolders).existing(access);
        Predicate<List<String>> wanted =
                Wildcard.ofSpellings(access.resolve(name).isFolder() ? wildcard : "", "");
        files.removeIf(file -> !wanted.test(List.of(file.name(), file.toString(), file.uri())));
        return files;
    }

    private void addTo(List<Location> files, List<Missing> missing, Location location, Predicate<Descendant> kinds)
            throws IOException {
        if (location.isFolder()) {
            int before = files.size();
            Predicate<String> wanted = Wildcard.of(include, exclude);
            for (Descendant below : Descendant.of(location, subfolders)) {
                if (kinds.test(below) && wanted.test(below.location().name())) {
                    files.add(below.location());
                }
            }
            files.sort(Comparator.comparing(Location::toString));
            if (required && files.size() == before) {
                String matching = include.isEmpty() ? "" : " that matches '" + include + "'";
                String unwanted = exclude.isEmpty() ? "" : " apart from '" + exclude + "'";
                missing.add(new Missing(
                        location, "The required folder " + location + " holds no file" + matching + unwanted + "."));
            }
        } else if (location.exists()) {
            files.add(location);
        } else if (required) {
            missing.add(new Missing(location, "The required file " + location + " does not exist."));
        }
    }
}
