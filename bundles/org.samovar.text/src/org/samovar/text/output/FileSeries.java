package org.samovar.text.output;

import java.io.IOException;
import org.samovar.core.column.Batch;
import org.samovar.engine.step.common.Lines;

/** Writes to the file that the settings name, or to numbered parts of it. */
final class FileSeries implements Destination {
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
    public void write(Batch rows, Lines lines) throws IOException {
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
            file.write(lines.data(), lines.start(row), lines.start(row + count));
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
