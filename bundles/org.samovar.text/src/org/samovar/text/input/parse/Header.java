package org.samovar.text.input.parse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.common.Titles;

/** The lines above a file's first row, and what they tell of the rows. */
public final class Header {

    private final BlockReader reader;
    private final Layout declared;
    private final List<String> names;
    private final Titles wanted;
    private final List<Block> records = new ArrayList<>();
    private int bytes;
    private List<String> titles = List.of();
    private Block titleRecord;
    private int titleRecords;
    private boolean belowTitleLines;
    private String otherSeparator = "";

    /** Reads the header. Lines above one that spells the fields' names belong to it, however many were expected. */
    Header(BlockReader reader, Layout declared, Outline outline, List<String> names, boolean live) throws IOException {
        this.reader = reader;
        this.declared = declared;
        this.names = names;
        wanted = new Titles(names);
        int leading = 0;
        while (leading < outline.leadingLines() && peek(new Lines()) != null) {
            leading++;
        }
        readTitles(outline);
        if (titleRecords > 0
                && !live
                && !wanted.areIn(titles)
                && outline.rowsPerPage() == 0
                && declared.hasLineEnds()) {
            searchNames();
        }
        if (!wanted.areIn(titles)) {
            records.forEach(this::noteOtherSeparator);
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

    /** The widest of them, or the one with the fields' names. Null if there is none. */
    Block titleRecord() {
        return titleRecord;
    }

    public boolean isSeparated() {
        return titles.size() > 1;
    }

    /** Fails if the header shows that the rows would be misread. */
    public void check(Object file, Log log) {
        if (!wanted.areIn(titles) && !otherSeparator.isEmpty()) {
            throw new SamovarException("The header of " + file + " is not parted by the separator "
                    + BlockSplitter.shown(((Delimited) declared).dialect().separatorText()) + ". The file seems to use "
                    + BlockSplitter.shown(otherSeparator) + ".");
        }
        wanted.check(titles, file, log);
        if (belowTitleLines) {
            log.write(LogLevel.BASIC, "The header of " + file + " is in line " + lines() + ".");
        }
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
                if (wanted.areSpelledBy(values)
                        || !wanted.areIn(titles) && (wanted.areIn(values) || values.size() > titles.size())) {
                    titles = values;
                    titleRecord = record;
                }
            }
        }
    }

    private void searchNames() throws IOException {
        int expectedRecords = records.size();
        int expectedBytes = bytes;
        for (int i = 0; i < Titles.MOST_ABOVE; i++) {
            Block record = peek(framing());
            if (record == null) {
                break;
            }
            List<String> values = values(record);
            if (wanted.isHeader(values)) {
                titles = values;
                titleRecord = record;
                belowTitleLines = true;
                return;
            }
            noteOtherSeparator(record);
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
        if (declared instanceof Delimited delimited) {
            return delimited.values(record);
        }
        return wanted.areSpelledBy(record.text()) ? names : List.of();
    }

    /** Decimal commas would otherwise pass for the separators of a file that has semicolons. */
    private void noteOtherSeparator(Block record) {
        String other = declared instanceof Delimited && names.size() > 1 ? Sample.likelySeparator(record.text()) : "";
        if (!other.isEmpty()
                && wanted.areSpelledBy(((Delimited) declared).partedBy(other).values(record))) {
            otherSeparator = other;
        }
    }
}
