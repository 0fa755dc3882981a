package org.samovar.core.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;

/**
 * One line of a step's list of files, with its variables replaced: a file, or a folder to pick files from.
 *
 * @param include a regular expression for the whole name of a file in the folder; blank for all
 * @param exclude the same for the files to leave out; blank for none
 * @param required whether finding nothing is a problem
 */
public record FileSelection(String name, String include, String exclude, boolean required, boolean subfolders) {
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
        List<Location> files = new ArrayList<>();
        List<Missing> missing = new ArrayList<>();
        for (FileSelection line : lines) {
            if (!line.name.isBlank()) {
                line.addTo(files, missing, access.resolve(line.name));
            }
        }
        return new Found(files, missing);
    }

    private void addTo(List<Location> files, List<Missing> missing, Location location) throws IOException {
        if (location.isFolder()) {
            int before = files.size();
            collect(location, matcher(include, true).and(matcher(exclude, false).negate()), files);
            files.sort(Comparator.comparing(Location::toString));
            if (required && files.size() == before) {
                String wanted = include.isEmpty() ? "" : " that matches '" + include + "'";
                String unwanted = exclude.isEmpty() ? "" : " apart from '" + exclude + "'";
                missing.add(new Missing(
                        location, "The required folder " + location + " holds no file" + wanted + unwanted + "."));
            }
        } else if (location.exists()) {
            files.add(location);
        } else if (required) {
            missing.add(new Missing(location, "The required file " + location + " does not exist."));
        }
    }

    private void collect(Location folder, Predicate<String> wanted, List<Location> files) throws IOException {
        for (Location child : folder.children()) {
            if (child.isFolder()) {
                if (subfolders && !linksBack(child)) {
                    collect(child, wanted, files);
                }
            } else if (wanted.test(child.name()) && child.exists()) {
                files.add(child);
            }
        }
    }

    /** Whether this is a link to a folder on the way here, whose files would come again and again. */
    private static boolean linksBack(Location folder) throws IOException {
        Path path = folder.localPath().orElse(null);
        if (path == null || !Files.isSymbolicLink(path)) {
            return false;
        }
        for (Path above = path.getParent(); above != null; above = above.getParent()) {
            if (Files.isSameFile(above, path)) {
                return true;
            }
        }
        return false;
    }

    private static Predicate<String> matcher(String expression, boolean ifBlank) throws IOException {
        try {
            return expression.isEmpty()
                    ? any -> ifBlank
                    : Pattern.compile(expression).asMatchPredicate();
        } catch (PatternSyntaxException e) {
            throw new IOException(
                    "The wildcard '" + expression + "' is no regular expression: " + e.getDescription()
                            + ". For all CSV files, write .*\\.csv",
                    e);
        }
    }
}
