package org.samovar.text.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Compression;
import org.samovar.core.file.Location;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;
import org.samovar.text.input.parse.Block;
import org.samovar.text.input.parse.BlockSplitter;
import org.samovar.text.input.parse.Cells;
import org.samovar.text.input.parse.Delimited;
import org.samovar.text.input.parse.Sample;
import org.samovar.text.input.parse.TextFormat;
import org.samovar.text.input.parse.TextReader;
import org.samovar.text.input.parse.UnfinishedRecordException;

/** Reads text files for a step: it cuts blocks on the step's thread, and has them parsed on all. */
final class FileScan {
    private final StepRun run;
    private final Source out;
    private final TextFormat format;
    private final List<ColumnReader> readers;
    private volatile boolean enough;

    /** Takes a file's rows, one part at a time and in order. */
    @FunctionalInterface
    interface Sink {
        void take(FileRows rows, Output out) throws IOException;
    }

    /** A file could not be opened, so none of its rows was read. */
    static final class Unreadable extends IOException {
        private static final long serialVersionUID = 1L;

        Unreadable(IOException cause) {
            super(SamovarException.describe(cause), cause);
        }
    }

    FileScan(StepRun run, Source out, TextFormat format, List<ColumnReader> readers) {
        this.run = run;
        this.out = out;
        this.format = format;
        this.readers = readers;
    }

    /** May return before the sink has had all rows. */
    void read(Location file, Compression compression, Sink sink) throws IOException {
        boolean live =
                file.localPath().filter(path -> !Files.isRegularFile(path)).isPresent();
        int batchRows = run.workspace().tuning().batchRows();
        boolean begun = false;
        try (Compression.Entries entries = compression.read(file)) {
            for (InputStream in = entries.next(); in != null && !enough; in = entries.next()) {
                TextReader reader = new TextReader(in, live, format, batchRows);
                begun = true;
                new Pass(file, reader, sink).read();
            }
        } catch (IOException e) {
            throw begun ? e : new Unreadable(e);
        }
    }

    /** Gives the sink no more rows, of any file. */
    void stop() {
        enough = true;
    }

    boolean isStopped() {
        return enough;
    }

    /** One text from start to end. */
    private final class Pass {
        private final Location file;
        private final TextReader reader;
        private final Sink sink;
        private long line;
        private boolean separated;
        private String unseparated;
        private boolean toldOfEmptyRows;

        Pass(Location file, TextReader reader, Sink sink) {
            this.file = file;
            this.reader = reader;
            this.sink = sink;
            line = reader.header().lines() + 1;
            separated = reader.header().isSeparated() || readers.size() < 2 || !(format.layout() instanceof Delimited);
        }

        void read() throws IOException {
            run.countInput(reader.header().titleRecords());
            reader.header().check(file, run.log());
            try {
                for (Block next = reader.next(); next != null && !enough; next = reader.next()) {
                    Block block = next;
                    out.inParts(() -> parse(block), this::deliver);
                }
            } catch (UnfinishedRecordException e) {
                out.drain();
                if (!enough) {
                    throw new SamovarException(file + ", line " + reader.nextLine(line) + ": " + e.getMessage(), e);
                }
            }
            if (!reader.header().isSeparated()) {
                out.drain();
                requireSeparator();
            }
        }

        private List<FileRows> parse(Block block) {
            List<FileRows> parts = new ArrayList<>();
            for (Cells cells : reader.split(block)) {
                parts.add(new FileRows(file, cells, format.names(), readers));
            }
            return parts;
        }

        private void deliver(List<FileRows> parts, Output output) throws IOException {
            for (int i = 0; i < parts.size() && !enough; i++) {
                FileRows rows = parts.get(i);
                rows.startAt(line);
                line += rows.cells().lineCount();
                if (rows.cells().firstEmptyRow() >= 0 && !toldOfEmptyRows) {
                    toldOfEmptyRows = true;
                    run.log()
                            .warn(file + ", line " + rows.line(rows.cells().firstEmptyRow())
                                    + " holds only separators or blanks. Each such line gives a row of empty values.");
                }
                watchSeparator(rows.cells());
                take(rows, output);
            }
        }

        /** A bad value in a line that holds another separator is better explained by that. */
        private void take(FileRows rows, Output output) throws IOException {
            try {
                sink.take(rows, output);
            } catch (SamovarException e) {
                if (unseparated != null
                        && !rows.problems().isEmpty()
                        && !Sample.likelySeparator(unseparated).isEmpty()) {
                    requireSeparator();
                }
                throw e;
            }
        }

        private void watchSeparator(Cells cells) {
            separated = separated || cells.isSeparated();
            for (int row = 0; !separated && unseparated == null && row < cells.size(); row++) {
                unseparated = cells.text(row, 0).isBlank() ? null : cells.text(row, 0);
            }
        }

        private void requireSeparator() {
            if (separated || unseparated == null || enough) {
                return;
            }
            String declared = ((Delimited) format.layout()).dialect().separatorText();
            String other = Sample.likelySeparator(unseparated);
            throw new SamovarException(readers.size() + " fields are declared, but no line of " + file
                    + " holds the separator " + BlockSplitter.shown(declared) + ". "
                    + (other.isEmpty()
                            ? "A line reads " + BlockSplitter.shown(unseparated) + "."
                            : "The file seems to use " + BlockSplitter.shown(other) + "."));
        }
    }
}
