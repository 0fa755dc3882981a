package org.samovar.text.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowException;
import org.samovar.core.file.Location;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.Lines;
import org.samovar.text.output.TextFileOutput.FileSettings;

/**
 * Writes each row to the file that a field names. Lines gather in memory and are written file by file, so that rows may
 * alternate between any number of files. Only the first few files keep their handles.
 */
final class FilesByField implements Destination {
    private static final int MAX_HANDLES = 32;
    private static final int MAX_GATHERED_BYTES = 4 << 20;

    private final String nameField;
    private final TextFiles files;
    private final StepRun run;
    private final Map<String, Target> byValue = new HashMap<>();
    private final Map<Location, Target> byLocation = new LinkedHashMap<>();
    private final List<Target> waiting = new ArrayList<>();
    private Converter namePrinter;
    private long gatheredBytes;
    private Target latest;

    private static final class Target {
        private final TextFile file;
        private final boolean keepsHandle;
        private ByteArrayOutputStream gathered;

        Target(TextFile file, boolean keepsHandle) {
            this.file = file;
            this.keepsHandle = keepsHandle;
        }

        void flush() throws IOException {
            if (gathered != null) {
                byte[] bytes = gathered.toByteArray();
                gathered = null;
                file.write(bytes, 0, bytes.length);
            }
        }

        void rest() throws IOException {
            if (!keepsHandle) {
                file.releaseHandle();
            }
        }
    }

    FilesByField(FileSettings settings, TextFiles files, StepRun run) {
        this.nameField = settings.nameField();
        this.files = files;
        this.run = run;
    }

    @Override
    public void write(Batch rows, Lines lines, byte[] packed) throws IOException {
        BytesColumn names = names(rows);
        int row = 0;
        while (row < rows.size()) {
            int end = endOfRun(names, row);
            latest = target(names, row);
            if (latest.gathered == null) {
                latest.gathered = new ByteArrayOutputStream();
                waiting.add(latest);
            }
            latest.gathered.write(lines.data(), lines.start(row), lines.start(end) - lines.start(row));
            row = end;
        }
        files.count(rows.size());
        gatheredBytes += lines.start(rows.size());
        if (gatheredBytes > MAX_GATHERED_BYTES) {
            flush();
        }
    }

    /** As in Kettle, only the file of the last row gets the footer and the ending line. */
    @Override
    public void finish() throws IOException {
        flush();
        if (latest != null) {
            files.writeEnd(latest.file, true);
        }
    }

    @Override
    public void close() throws IOException {
        IOException failure = null;
        for (Target target : byLocation.values()) {
            try (TextFile _ = target.file) {
                target.flush();
            } catch (IOException e) {
                failure = failure == null ? e : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private BytesColumn names(Batch rows) {
        int index = run.input().indexOf(nameField);
        if (namePrinter == null) {
            namePrinter = run.conversions().printer(run.input().field(index));
        }
        return (BytesColumn) namePrinter.convert(rows.column(index));
    }

    private static int endOfRun(BytesColumn names, int first) {
        byte[] data = names.data();
        int[] starts = names.starts();
        int[] ends = names.ends();
        int row = first + 1;
        while (row < names.size() && Arrays.equals(data, starts[first], ends[first], data, starts[row], ends[row])) {
            row++;
        }
        return row;
    }

    private Target target(BytesColumn names, int row) throws IOException {
        if (names.length(row) == 0) {
            throw new RowException(row, nameField, "The value is empty. Expected the name of the file to write to.");
        }
        String value = names.string(row);
        Target target = byValue.get(value);
        if (target == null) {
            // Several values may spell one file.
            Location location = files.locate(run.variables().expand(value), 0);
            target = byLocation.containsKey(location) ? byLocation.get(location) : open(location);
            byValue.put(value, target);
        }
        return target;
    }

    private Target open(Location location) throws IOException {
        Target target = new Target(files.open(location), byLocation.size() < MAX_HANDLES);
        byLocation.put(location, target);
        files.writeHeader(target.file);
        target.rest();
        return target;
    }

    private void flush() throws IOException {
        for (Target target : waiting) {
            target.flush();
            target.rest();
        }
        waiting.clear();
        gatheredBytes = 0;
    }
}
