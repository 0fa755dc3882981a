package org.samovar.engine.step.common;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.SamovarException;
import org.samovar.engine.log.Log;

/** Holds the rows at the top of a table against the names of the fields that are read from it by position. */
public final class Titles {
    /** How many more rows than expected may stand above a header. */
    public static final int MOST_ABOVE = 20;

    private final List<String> typed;
    private final List<String> names;

    public Titles(List<String> names) {
        typed = names;
        this.names = spell(names);
    }

    /** Whether a row starts with the fields' names, in their order. */
    public boolean areSpelledBy(List<String> row) {
        return areNamed()
                && row.size() >= names.size()
                && spellings(row.subList(0, names.size())).equals(names);
    }

    /** Whether a line is the fields' names, whatever stands between them. */
    public boolean areSpelledBy(String line) {
        return areNamed() && spelling(line).equals(String.join("", names));
    }

    /** Whether a row below the expected one is the header. A single name out of place may well be a value. */
    public boolean isHeader(List<String> row) {
        return names.size() > 1 ? areIn(row) : areSpelledBy(row);
    }

    /** Whether a row has all the fields' names, in any place. */
    public boolean areIn(List<String> row) {
        return areNamed() && spellings(row).containsAll(names);
    }

    /**
     * Fails if a header shows that columns were moved, added or left out. Where fields may just have been renamed, it
     * only warns.
     */
    public void check(List<String> header, Object table, Log log) {
        List<String> titles = spellings(header);
        boolean hasAll = areIn(header);
        boolean sure = hasAll || areNamed() && names.containsAll(titles);
        String doubt = null;
        for (int i = 0; i < Math.min(names.size(), titles.size()); i++) {
            String title = titles.get(i);
            int owner = names.indexOf(title);
            // A title that the header repeats has its field already.
            boolean foreign = title.isEmpty()
                    ? hasAll
                    : owner >= 0
                            && (owner >= titles.size() || !titles.get(owner).equals(title));
            if (!title.equals(names.get(i)) && (foreign || hasAll)) {
                String problem = "olumn " + (i + 1) + " of " + table + " is headed '"
                        + header.get(i).strip() + "', but would be read into the field '" + typed.get(i)
                        + "'. Columns are read by position.";
                if (sure && foreign) {
                    throw new SamovarException("C" + problem + " List the fields as the header does.");
                }
                doubt = doubt == null ? "c" + problem : doubt;
            }
        }
        if (doubt != null) {
            log.warn(doubt);
        }
    }

    /** Where no names are known: the first row that titles each column, if only title lines stand above it, or else 0. */
    public static int guessHeader(List<List<String>> rows, int width) {
        for (int i = 0; i < Math.min(rows.size(), MOST_ABOVE + 1); i++) {
            List<String> row = rows.get(i);
            if (couldBeHeader(row, width)) {
                return i;
            }
            boolean padded = row.stream().skip(1).allMatch(String::isBlank);
            if (row.size() >= width && !padded) {
                break;
            }
        }
        return 0;
    }

    /** Whether a row has a word for each column. */
    public static boolean couldBeHeader(List<String> row, int width) {
        return row.size() >= width
                && row.stream().limit(width).allMatch(title -> title.chars().anyMatch(Character::isLetter));
    }

    /** The commonest width of the rows that are not blank; of two, the larger. */
    public static int usualWidth(List<List<String>> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        rows.stream()
                .filter(row -> !row.stream().allMatch(String::isBlank))
                .forEach(row -> counts.merge(row.size(), 1, Integer::sum));
        return counts.keySet().stream()
                .max(Comparator.<Integer, Integer>comparing(counts::get).thenComparing(width -> width))
                .orElse(0);
    }

    private boolean areNamed() {
        return !names.isEmpty() && !names.contains("");
    }

    private List<String> spellings(List<String> texts) {
        return texts.equals(typed) ? names : spell(texts);
    }

    private static List<String> spell(List<String> texts) {
        List<String> spellings = new ArrayList<>();
        for (String text : texts) {
            spellings.add(spelling(text));
        }
        return spellings;
    }

    /** Only letters and digits count, since Spoon turns a title's spaces and signs into underscores. */
    private static String spelling(String text) {
        StringBuilder letters = new StringBuilder();
        for (char letter : text.toCharArray()) {
            if (Character.isLetterOrDigit(letter)) {
                letters.append(Character.toLowerCase(letter));
            }
        }
        return letters.toString();
    }
}
