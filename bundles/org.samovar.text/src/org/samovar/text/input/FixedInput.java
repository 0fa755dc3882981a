package org.samovar.text.input;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SetupException;
import org.samovar.core.file.Compression;
import org.samovar.core.file.Encodings;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.SeeksNames;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.text.input.parse.FixedWidths;
import org.samovar.text.input.parse.Layout;
import org.samovar.text.input.parse.Outline;
import org.samovar.text.input.parse.Ruler;
import org.samovar.text.input.parse.TextFormat;

@Step(
        name = "Fixed file input",
        category = Step.Category.INPUT,
        summary = "Reads a file whose values each take a fixed number of bytes.")
@Stored("fields/field/*=field_*")
public record FixedInput(
        @Expand @Required @Refers(Refers.To.FILE) @Label("File")
        String filename,

        @Label("Line width in bytes") int lineWidth,
        @Initial("Y") @Label("Header row") boolean header,
        @Initial("Y") @Label("Lines have line ends") boolean lineFeed,
        @Initial("Y") boolean lazyConversion,
        @Label("Copies share the file") boolean parallel,
        @Expand @Help("Such as UTF-8 or windows-1252.") String encoding,
        @Initial("50000") @Shown(Shown.As.NEVER) String bufferSize,

        @Xml("add_to_result_filenames") @Label("Add the file to the result")
        boolean addToResult,

        @Xml("fields/field") List<FixedField> fields)
        implements SeeksNames {
    /** The width is in bytes. */
    public record FixedField(
            @Xml(".") InputField field, @Default("-1") int width) {}

    @Override
    public Plan bind(StepContext step) {
        Schema output = Schema.EMPTY;
        List<ColumnReader> readers = new ArrayList<>();
        for (FixedField declared : fields) {
            Field field = declared.field().field(step.conversions(), encoding, lazyConversion);
            output = output.plus(field);
            readers.add(ColumnReader.of(field, step.conversions()));
        }
        Charset charset = Encodings.named(encoding);
        TextFormat format =
                new TextFormat(charset, layout(charset), Outline.plain(header, true), output.names(), false);
        return Plan.pulling(output, (run, out) -> read(run, new FileScan(run, out, format, readers)))
                .rejecting(output);
    }

    private Layout layout(Charset charset) {
        int[] starts = new int[fields.size()];
        int[] ends = new int[fields.size()];
        int total = 0;
        for (int i = 0; i < starts.length; i++) {
            FixedField field = fields.get(i);
            if (field.width() < 0) {
                throw new SetupException(
                        "The field '" + field.field().definition().name() + "' has no width.");
            }
            starts[i] = total;
            total = Math.addExact(total, field.width());
            ends[i] = total;
        }
        if (total == 0) {
            throw new SetupException("No field has a width.");
        }
        return new FixedWidths(
                starts, ends, Ruler.ofBytes(charset), lineFeed ? Math.max(total, lineWidth) : total, lineFeed);
    }

    private void read(StepRun run, FileScan scan) throws IOException {
        if (!ParallelFiles.claims(run, parallel).test(filename)) {
            return;
        }
        Location file = run.files().resolve(filename);
        try {
            scan.read(
                    file,
                    Compression.NONE,
                    (rows, out) -> StrictRows.emit(rows, rows.batch(), "FIXEDINPUT001", run, out));
        } catch (FileScan.Unreadable e) {
            throw new SetupException(e.getMessage(), e);
        }
        if (addToResult) {
            run.addResultFile(file);
        }
    }

    @Override
    public boolean seeksHeader() {
        return header;
    }
}
