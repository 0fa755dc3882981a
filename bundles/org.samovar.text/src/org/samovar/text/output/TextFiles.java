package org.samovar.text.output;

import java.io.IOException;
import java.io.OutputStream;
import org.samovar.core.file.Compression;
import org.samovar.core.file.Location;
import org.samovar.engine.step.StepRun;
import org.samovar.text.output.TextFileOutput.Content;
import org.samovar.text.output.TextFileOutput.FileSettings;

/** Opens a step's files, writes the lines that surround their rows, and counts all lines. */
final class TextFiles {
    private static final String NO_HEADER_ON_APPEND = "KETTLE_COMPATIBILITY_TEXT_FILE_OUTPUT_APPEND_NO_HEADER";

    private final FileSettings settings;
    private final Content content;
    private final LineFormat format;
    private final FileNames names;
    private final StepRun run;
    private final Compression compression;
    private final boolean appends;
    private final boolean hasHeader;
    private long lines;

    TextFiles(TextFileOutput step, LineFormat format, StepRun run) {
        this.format = format;
        this.run = run;
        settings = step.file();
        content = step.content();
        names = new FileNames(settings, run);
        compression = settings.effectiveCompression();
        appends = settings.append() && compression != Compression.ZIP;
        hasHeader = content.header() && !(settings.append() && run.variables().isOn(NO_HEADER_ON_APPEND));
    }

    Location locate(String baseName, int part) throws IOException {
        return run.files().resolve(names.file(baseName, part));
    }

    TextFile open(Location location) throws IOException {
        if (settings.append() && !appends && location.exists()) {
            throw new IOException("Cannot append to the zip archive " + location + ". GZip files can be appended to.");
        }
        OutputStream handle = run.outputFiles().open(location, appends, settings.createParentFolder());
        if (settings.addToResult()) {
            run.addResultFile(location);
        }
        return new TextFile(run.outputFiles(), location, handle, compression, names.entry(location.name()));
    }

    /** Called before a file's first row. */
    void writeHeader(TextFile file) throws IOException {
        writeStart(file, hasHeader);
    }

    void writeFooter(TextFile file) throws IOException {
        if (content.footer()) {
            writeLine(file, format.titles());
        }
    }

    /** Writes what follows the step's last row. As in Kettle, the ending line has no line end. */
    void writeEnd(TextFile file, boolean hasRows) throws IOException {
        if (hasRows) {
            writeFooter(file);
        }
        if (!content.endingLine().isBlank()) {
            if (!hasRows) {
                writeStart(file, false);
            }
            writeLine(file, format.encoding().encode(content.endingLine(), "ending line"));
        }
    }

    /** The lines written so far to all files, headers and footers included. */
    long lines() {
        return lines;
    }

    void count(int added) {
        lines += added;
        run.countOutput(added);
    }

    private void writeStart(TextFile file, boolean withTitles) throws IOException {
        if (appends && !file.isEmpty()) {
            return;
        }
        byte[] mark = format.encoding().byteOrderMark();
        if (mark.length > 0) {
            file.write(mark, 0, mark.length);
        }
        if (withTitles) {
            writeLine(file, format.titles());
        }
        if (appends) {
            file.endHeader();
        }
    }

    private void writeLine(TextFile file, byte[] line) throws IOException {
        file.write(line, 0, line.length);
        count(1);
    }
}
