package org.samovar.text.input;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.file.Compression;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.core.value.ValueType;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.ErrorReports;
import org.samovar.engine.step.common.NamedFile;
import org.samovar.engine.step.common.Numbering;
import org.samovar.engine.step.common.Repeater;

/** One run of Text file input: it goes through the files and completes their rows. */
final class TextReading {
    private final TextFileInput step;
    private final StepRun run;
    private final Source out;
    private final FileScan scan;
    private final ErrorReports reports;
    private final Numbering numbers = new Numbering();
    private final List<Repeater> repeaters;
    private final boolean addsFacts;
    private long rowsLeft;

    TextReading(TextFileInput step, StepRun run, Source out, FileScan scan) {
        this.step = step;
        this.run = run;
        this.out = out;
        this.scan = scan;
        reports = new ErrorReports(step.errors().folders(), run);
        repeaters = step.fields().stream()
                .map(field -> new Repeater(field.field().definition().type()))
                .toList();
        addsFacts = !step.addedFields()
                .facts()
                .fields(ValueType.STRING, run.conversions())
                .isEmpty();
        rowsLeft = step.limit() > 0 ? step.limit() : Long.MAX_VALUE;
    }

    void readAll() throws IOException {
        TextFileInput.Sources sources = step.files();
        if (sources.namedByStep()) {
            Input naming = sources.namingStep().isEmpty() ? run.mainInput() : run.infoInput(sources.namingStep());
            for (NamedFile named : NamedFile.listedBy(naming, sources.nameField(), run)) {
                read(run.files().resolve(named.name()), sources.passFields() ? named.row() : Batch.of(1));
            }
        } else {
            for (Location file : listedFiles()) {
                read(file, Batch.of(1));
            }
        }
        out.drain();
        reports.finish();
    }

    private List<Location> listedFiles() throws IOException {
        FileSelection.Found found = step.files().list().find(run.files());
        if (!found.missing().isEmpty() && !step.errors().ignoreErrors()) {
            throw new SetupException(found.problems());
        }
        reports.missing(found);
        return found.files();
    }

    private void read(Location file, Batch passed) throws IOException {
        if (scan.isStopped()) {
            return;
        }
        run.log().write(LogLevel.BASIC, "Opening file: " + file.uri());
        TextFileInput.Sources sources = step.files();
        boolean zipped = sources.zipped() && sources.compression() == Compression.NONE;
        Numbering numbering = step.addedFields().numberEachFileAnew() ? new Numbering() : numbers;
        Batch facts = addsFacts && file.exists() ? step.addedFields().facts().of(file, ValueType.STRING) : Batch.of(1);
        try {
            scan.read(file, zipped ? Compression.ZIP : sources.compression(), (rows, output) -> {
                Batch batch = fillRepeats(goodRows(file, rows));
                int[] everyRow = new int[batch.size()];
                batch = passed.select(everyRow, batch.size()).plus(withOrigin(batch, file, numbering));
                output.emit(batch.plus(facts.select(everyRow, batch.size())));
                failOnBadRow(rows);
            });
        } catch (FileScan.Unreadable e) {
            skipOrFail(file, e);
            return;
        }
        run.countUpdated(1);
        if (sources.addToResult()) {
            run.addResultFile(file);
        }
    }

    /** The rows up to the limit, or up to a bad one that is not to be ignored. */
    private Batch goodRows(Location file, FileRows rows) throws IOException {
        Batch batch = rows.batch();
        if (step.errors().ignoreErrors()) {
            for (Map.Entry<Integer, List<FileRows.Problem>> bad :
                    rows.problems().entrySet()) {
                reports.badRow(
                        file.name(),
                        rows.line(bad.getKey()),
                        rows.describe(bad.getKey(), bad.getValue().get(0)));
            }
            batch = step.errors().tolerate(rows);
        } else if (!rows.problems().isEmpty()) {
            batch = batch.slice(0, rows.problems().firstKey());
        }
        run.countInput(Math.min(rowsLeft, rows.batch().size()));
        batch = batch.slice(0, (int) Math.min(rowsLeft, batch.size()));
        rowsLeft -= batch.size();
        if (rowsLeft == 0) {
            scan.stop();
        }
        return batch;
    }

    private void failOnBadRow(FileRows rows) {
        if (!rows.problems().isEmpty() && !step.errors().ignoreErrors() && rowsLeft > 0) {
            throw rows.failure(rows.problems().firstKey());
        }
    }

    private Batch fillRepeats(Batch rows) {
        Batch filled = rows;
        for (int i = 0; i < repeaters.size(); i++) {
            filled = step.fields().get(i).repeat()
                    ? filled.with(i, repeaters.get(i).fill(rows.column(i)))
                    : filled;
        }
        return filled;
    }

    private Batch withOrigin(Batch rows, Location file, Numbering numbering) {
        TextFileInput.Added added = step.addedFields();
        Batch batch =
                added.addFileName() ? rows.plus(Column.constant(ValueType.STRING, file.toString(), rows.size())) : rows;
        return added.addRowNumber() ? batch.plus(numbering.next(rows.size())) : batch;
    }

    private void skipOrFail(Location file, IOException failure) throws IOException {
        TextErrors errors = step.errors();
        Batch row = errors.badFileRow(file, failure.getMessage());
        if (run.hasErrorHop() && row.width() > 0) {
            Rejects rejects = new Rejects("ERROR_CODE");
            rejects.add(0, "", failure.getMessage());
            out.reject(row, rejects);
        }
        if (!errors.ignoreErrors() || !errors.skipBadFiles()) {
            throw failure;
        }
        run.log().warn("a file is skipped. " + failure.getMessage());
    }
}
