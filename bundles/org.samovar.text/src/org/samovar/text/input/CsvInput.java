package org.samovar.text.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.Compression;
import org.samovar.core.file.Encodings;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.FieldFinder;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.SeeksNames;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.NamedFile;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.text.input.parse.Delimited;
import org.samovar.text.input.parse.Dialect;
import org.samovar.text.input.parse.Layout;
import org.samovar.text.input.parse.Outline;
import org.samovar.text.input.parse.Sample;
import org.samovar.text.input.parse.TextFormat;

@Step(name = "CSV file input", category = Step.Category.INPUT, summary = "Reads a file of delimited values.")
@Stored("fields/field/*=field_*")
public record CsvInput(
        @Expand @Refers(Refers.To.FILE) @Label("File") String filename,

        @Expand @Initial(",") @Help("Stands between values. Write a tab as $[09].")
        String separator,

        @Expand @Initial("\"") @Help("Stands around a value that holds the separator or a line break.")
        String enclosure,

        @Expand @Help("Such as UTF-8 or windows-1252.") String encoding,

        @Initial("Y") @Label("Header row") @Help("The first line has names, not data.")
        boolean header,

        @Initial("Y") @Help("Values stay as they were read until a step needs them, and are written out unchanged.")
        boolean lazyConversion,

        @Initial("N") @Label("Line breaks in unenclosed values")
        Optional<Boolean> newlinePossible,

        @Expand @Refers(Refers.To.INPUT_FIELD) @Label("File name field, if a step leads here")
        String filenameField,

        @Label("Add the file name to each row") boolean includeFilename,

        @Xml("rownum_field") @Refers(Refers.To.NEW_FIELD) @Help("Blank for none.")
        String rowNumberField,

        @Xml("add_filename_result") @Label("Add the file to the result")
        boolean addToResult,

        @Label("Copies share the file") boolean parallel,
        @Initial("50000") @Shown(Shown.As.NEVER) String bufferSize,
        @Xml("fields/field") List<InputField> fields)
        implements SeeksNames, FieldFinder {
    @Override
    public Plan bind(StepContext step) {
        if (!step.hasInput() && filename.isBlank()) {
            throw new SetupException("No file is named.");
        }
        if (step.hasInput()) {
            step.input().indexOf(filenameField);
        }
        Schema output = Schema.EMPTY;
        List<ColumnReader> readers = new ArrayList<>();
        for (InputField declared : fields) {
            Field field = declared.field(step.conversions(), encoding, lazyConversion);
            output = output.plus(field);
            readers.add(ColumnReader.of(field, step.conversions()));
        }
        TextFormat format = format();
        if (addsFilename()) {
            output = output.plus(step.conversions().newField(filenameField, ValueType.STRING));
        }
        if (!rowNumberField.isEmpty()) {
            output = output.plus(Numbering.field(rowNumberField, step.conversions()));
        }
        return Plan.pulling(output, (run, out) -> read(run, new FileScan(run, out, format, readers)))
                .rejecting(output);
    }

    @Override
    public List<Field> findFields(FileAccess files, Conversions conversions) throws IOException {
        try (InputStream in = files.resolve(filename).read()) {
            return Sample.fields(in, format(), conversions);
        }
    }

    private TextFormat format() {
        int joinedWidth = newlinePossible.orElse(!parallel) ? fields.size() : 0;
        Layout layout = new Delimited(Dialect.of(separator, enclosure, "", true), Integer.MAX_VALUE, joinedWidth);
        List<String> names =
                fields.stream().map(field -> field.definition().name()).toList();
        return new TextFormat(Encodings.named(encoding), layout, Outline.plain(header, true), names, false);
    }

    private boolean addsFilename() {
        return includeFilename && !filenameField.isEmpty();
    }

    private void read(StepRun run, FileScan scan) throws IOException {
        Predicate<String> claims = ParallelFiles.claims(run, parallel);
        List<String> names = run.hasInput()
                ? NamedFile.listedBy(run.mainInput(), filenameField, run).stream()
                        .map(NamedFile::name)
                        .toList()
                : List.of(filename);
        for (String name : names) {
            if (claims.test(name)) {
                read(name, run, scan);
            }
        }
    }

    private void read(String name, StepRun run, FileScan scan) throws IOException {
        Location file = run.files().resolve(name);
        Numbering numbers = new Numbering();
        scan.read(file, Compression.NONE, (rows, out) -> {
            Batch batch = rows.batch();
            if (addsFilename()) {
                batch = batch.plus(Column.constant(ValueType.STRING, name, batch.size()));
            }
            if (!rowNumberField.isEmpty()) {
                batch = batch.plus(numbers.next(batch.size()));
            }
            StrictRows.emit(rows, batch, "CSVINPUT001", run, out);
        });
        if (addToResult) {
            run.addResultFile(file);
        }
    }

    @Override
    public boolean seeksHeader() {
        return header;
    }
}
