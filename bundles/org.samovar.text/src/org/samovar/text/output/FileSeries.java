package org.samovar.text.output;

import java.io.IOException;
import org.samovar.core.column.Batch;
import org.samovar.core.file.Compression;
import org.samovar.core.file.GzipOutput;
import org.samovar.engine.step.common.Lines;

/** Writes to the file that the settings name, or to numbered parts of it. */
final class FileSeries implements Destination {
    /** Less text compresses badly by itself. */
    private static final int LEAST_PACKED_BYTES = 16 << 10;

    private final TextFileOutput settings;
    private final TextFiles files;
    private final long splitEvery;
    private TextFile file;
    private int nextPart;
    private boolean hasRows;

    FileSeries(TextFileOutput settings, TextFiles files) {
        this.settings = settings;
        this.files = files;
        splitEvery = settings.file().splitEvery() > 0 ? settings.file().splitEvery() : Long.MAX_VALUE;
    }

    @Override
    public void start() throws IOException {
        if (!settings.file().createOnlyForRows()) {
            requireFile();
        }
    }

    @Override
    public byte[] pack(Lines lines, int rows) {
        boolean worthwhile = settings.file().effectiveCompression() == Compression.GZIP
                && lines.start(rows) >= LEAST_PACKED_BYTES
                && splitEvery > rows;
        return worthwhile ? GzipOutput.pack(lines.data(), lines.start(rows)) : null;
    }

    @Override
    public void write(Batch rows, Lines lines, byte[] packed) throws IOException {
        if (!hasRows) {
            hasRows = true;
            files.writeHeader(requireFile());
        }
        int row = 0;
        while (row < rows.size()) {
            if (files.lines() > 0 && linesInPart() == 0) {
                files.writeFooter(file);
                close();
                files.writeHeader(requireFile());
            }
            int count = (int) Math.min(rows.size() - row, splitEvery - linesInPart());
            if (packed != null && count == rows.size()) {
                file.writePacked(lines.data(), lines.start(count), packed);
            } else {
                file.write(lines.data(), lines.start(row), lines.start(row + count));
            }
            files.count(count);
            row += count;
        }
    }

    @Override
    public void finish() throws IOException {
        if (hasRows || !settings.content().endingLine().isEmpty()) {
            files.writeEnd(requireFile(), hasRows);
        }
    }

    @Override
    public void close() throws IOException {
        TextFile closed = file;
        file = null;
        if (closed != null) {
            closed.close();
        }
    }

    /** As in Kettle, the header and the footer to come count towards a part's size. */
    private long linesInPart() {
        return (files.lines() + (settings.content().footer() ? 1 : 0)) % splitEvery;
    }

    private TextFile requireFile() throws IOException {
        if (file == null) {
            file = files.open(files.locate(settings.file().name(), nextPart++));
        }
        return file;
    }
}
