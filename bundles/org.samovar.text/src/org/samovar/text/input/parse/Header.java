package org.samovar.text.input.parse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The lines above a file's first row, and what they tell of the rows. */
public final class Header {
    private static final int MOST_TITLE_LINES = 20;

    private final BlockReader reader;
    private final Layout declared;
    private final List<String> names;
    private final List<Block> records = new ArrayList<>();
    private int bytes;
    private List<String> titles = List.of();
    private int titleRecords;

    /** Reads the header. Lines above one that spells the fields' names belong to it, however many were expected. */
    Header(BlockReader reader, Layout declared, Outline outline, List<String> names, boolean live) throws IOException {
        this.reader = reader;
        this.declared = declared;
        this.names = spellings(names);
        int leading = 0;
        while (leading < outline.leadingLines() && peek(new Lines()) != null) {
            leading++;
        }
        readTitles(outline);
        if (titleRecords > 0 && !live && !spellsNames(titles) && outline.rowsPerPage() == 0) {
            searchNames();
        }
        reader.skip(bytes);
    }

    /** How many lines of the file the header takes. */
    public int lines() {
        int lines = 0;
        for (Block record : records) {
            lines += declared.hasLineEnds() ? Lines.count(record.data(), record.from(), record.to()) : 1;
        }
        return lines;
    }

    /** The header's own records, which Kettle counts as input. */
    public int titleRecords() {
        return titleRecords;
    }

    List<String> titles() {
        return titles;
    }

    public boolean isSeparated() {
        return titles.size() > 1;
    }

    /** Whether the header has the fields' names, but in another order. */
    public boolean isReordered() {
        return !spellsNames(titles) && spellings(titles).containsAll(names) && !names.contains("");
    }

    /** The declared layout, with the width that the header gives a row. */
    Layout layout() {
        if (!(declared instanceof Delimited delimited) || titles.isEmpty()) {
            return declared;
        }
        int width = titles.size();
        return new Delimited(
                delimited.dialect(),
                width >= names.size() ? width : Integer.MAX_VALUE,
                delimited.joinedWidth() == 0 ? 0 : width);
    }

    private void readTitles(Outline outline) throws IOException {
        while (titleRecords < outline.headerLines()) {
            Block record = peek(framing());
            if (record == null) {
                return;
            }
            if (!declared.hasLineEnds() || !record.isBlank() || !outline.skipsEmptyLines()) {
                titleRecords++;
                List<String> values = values(record);
                if (spellsNames(values) || !spellsNames(titles) && values.size() > titles.size()) {
                    titles = values;
                }
            }
        }
    }

    private void searchNames() throws IOException {
        int expectedRecords = records.size();
        int expectedBytes = bytes;
        for (int i = 0; i < MOST_TITLE_LINES && declared instanceof Delimited; i++) {
            Block record = peek(framing());
            if (record == null) {
                break;
            }
            if (spellsNames(values(record))) {
                titles = values(record);
                return;
            }
        }
        records.subList(expectedRecords, records.size()).clear();
        bytes = expectedBytes;
    }

    /** Short lines of a header are not joined. */
    private Framing framing() {
        return declared instanceof Delimited delimited ? new Delimited(delimited.dialect()) : declared;
    }

    private Block peek(Framing framing) throws IOException {
        Block record = reader.peek(framing, bytes);
        if (record != null) {
            records.add(record);
            bytes += record.length();
        }
        return record;
    }

    private List<String> values(Block record) {
        return declared instanceof Delimited delimited
                ? delimited.values(Block.copyOf(record.data(), record.from(), record.to()))
                : List.of();
    }

    private boolean spellsNames(List<String> values) {
        return !names.isEmpty()
                && !names.contains("")
                && values.size() >= names.size()
                && spellings(values.subList(0, names.size())).equals(names);
    }

    /** Only letters and digits count, since Spoon turns a title's spaces and signs into underscores. */
    private static List<String> spellings(List<String> texts) {
        List<String> spellings = new ArrayList<>();
        for (String text : texts) {
            StringBuilder letters = new StringBuilder();
            for (char letter : text.toCharArray()) {
                if (Character.isLetterOrDigit(letter)) {
                    letters.append(Character.toLowerCase(letter));
                }
            }
            spellings.add(letters.toString());
        }
        return spellings;
    }
}
