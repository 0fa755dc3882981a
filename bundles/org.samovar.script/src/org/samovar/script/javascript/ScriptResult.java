package org.samovar.script.javascript;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.entry.EntryRun;

/** What a script knows as {@code previous_result}. The methods have Kettle's names. */
public final class ScriptResult {
    private final Result result;
    private List<ScriptRow> rows = new ArrayList<>();

    /** A result file, which is its own {@code getFile()} and {@code getName()}. */
    public record ScriptFile(Location location) {
        public ScriptFile getFile() {
            return this;
        }

        public ScriptFile getName() {
            return this;
        }

        public String getBaseName() {
            return location.name();
        }

        public String getPath() {
            return location.toString();
        }

        @Override
        public String toString() {
            return location.uri();
        }
    }

    ScriptResult(Result result, EntryRun run) {
        this.result = result;
        result.rows().forEach(row -> rows.add(new ScriptRow(row, run.conversions())));
    }

    /** A script may drop and reorder the rows. */
    Result edited() {
        List<Row> kept = rows.stream().map(ScriptRow::row).toList();
        return kept.equals(result.rows()) ? result : result.withRows(kept);
    }

    public List<ScriptRow> getRows() {
        return rows;
    }

    public void setRows(List<ScriptRow> value) {
        rows = value == null ? new ArrayList<>() : value;
    }

    public List<ScriptFile> getResultFilesList() {
        return result.files().list().stream()
                .map(file -> new ScriptFile(file.location()))
                .toList();
    }

    public Map<String, ScriptFile> getResultFiles() {
        Map<String, ScriptFile> files = new LinkedHashMap<>();
        getResultFilesList().forEach(file -> files.put(file.toString(), file));
        return files;
    }

    public boolean getResult() {
        return result.success();
    }

    public long getNrErrors() {
        return result.errors();
    }

    public int getExitStatus() {
        return result.exitStatus();
    }

    public long getEntryNr() {
        return result.entryNumber();
    }

    public String getLogText() {
        return result.log().get();
    }

    public long getNrLinesInput() {
        return result.lines(Result.Lines.INPUT);
    }

    public long getNrLinesOutput() {
        return result.lines(Result.Lines.OUTPUT);
    }

    public long getNrLinesRead() {
        return result.lines(Result.Lines.READ);
    }

    public long getNrLinesWritten() {
        return result.lines(Result.Lines.WRITTEN);
    }

    public long getNrLinesUpdated() {
        return result.lines(Result.Lines.UPDATED);
    }

    public long getNrLinesRejected() {
        return result.lines(Result.Lines.REJECTED);
    }

    public long getNrLinesDeleted() {
        return result.lines(Result.Lines.DELETED);
    }

    public long getNrFilesRetrieved() {
        return result.filesRetrieved();
    }
}
