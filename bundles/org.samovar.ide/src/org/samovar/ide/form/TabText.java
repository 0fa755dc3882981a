package org.samovar.ide.form;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cells as spreadsheets put them on the clipboard: parted by tabs, and in quotes if they hold a tab or a line break. */
public final class TabText {
    private static final Pattern CELL =
            Pattern.compile("\\G(?:\"((?:[^\"]++|\"\")*+)\"(?=[\t\r\n]|\\z)|([^\t\r\n]*+))(\t|\r?\n|\r|\\z)");

    private TabText() {}

    public static List<List<String>> read(String text) {
        List<List<String>> rows = new ArrayList<>();
        List<String> row = new ArrayList<>();
        Matcher cell = CELL.matcher(text);
        while (cell.find() && (cell.start() < text.length() || !row.isEmpty())) {
            row.add(cell.group(1) == null ? cell.group(2) : cell.group(1).replace("\"\"", "\""));
            if (!cell.group(3).equals("\t")) {
                rows.add(row);
                row = new ArrayList<>();
            }
        }
        return rows;
    }

    public static String line(List<String> cells) {
        return cells.stream()
                        .map(cell ->
                                cell.matches("(?s)\".*|.*[\t\r\n].*") ? '"' + cell.replace("\"", "\"\"") + '"' : cell)
                        .collect(Collectors.joining("\t"))
                + System.lineSeparator();
    }
}
