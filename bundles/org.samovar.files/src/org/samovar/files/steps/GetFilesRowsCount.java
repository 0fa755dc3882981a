package org.samovar.files.steps;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.samovar.core.SetupException;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.EachRow;
import org.samovar.engine.step.common.FileList;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Get files rows count",
        category = Step.Category.INPUT,
        summary = "Counts the lines of files: of all together, or of the one that each row names.")
@Stored({"file/name=file_name", "file/filemask=file_mask", "file/exclude_filemask=exclude_file_mask"})
public record GetFilesRowsCount(
        @Xml("file") @AppliesIf("!inField") @Label("Files") FileList list,
        @Xml("filefield") @Label("Each row names a file") boolean inField,

        @Xml("filename_Field") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField")
        String nameField,

        @Xml("rowseparator_format") @Initial("LINEFEED") @Label("A line ends with")
        Separator separator,

        @Xml("row_separator") @Expand @AppliesIf("separator=CUSTOM") @Label("That character")
        String custom,

        @Xml("smartCount") @Initial("Y") @Label("Count a last line that lacks its end")
        boolean countUnfinished,

        @Xml("rows_count_fieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("rowscount")
        String countField,

        @Xml("files_count") @Label("Add the number of files")
        boolean countFiles,

        @Xml("files_count_fieldname") @Expand @Refers(Refers.To.NEW_FIELD) @AppliesIf("countFiles")
        String filesField,

        @Xml("isaddresult") @Default("Y") @Label("Add the files to the result")
        boolean addToResult)
        implements StepLogic {
    /** Old files have CR and LF the wrong way round. */
    public enum Separator {
        @Spelling({"LINEFEED", "CR"})
        LINE_FEED("\n"),
        @Spelling({"CARRIAGERETURN", "LF"})
        CARRIAGE_RETURN("\r"),
        CRLF("\r\n"),
        TAB("\t"),
        CUSTOM("");

        private final String text;

        Separator(String text) {
            this.text = text;
        }
    }

    @Override
    public Plan bind(StepContext step) {
        if (separator == Separator.CUSTOM && custom.isEmpty()) {
            throw new SetupException("No character is given that ends a line.");
        }
        List<Field> added = (countFiles ? Stream.of(countField, filesField) : Stream.of(countField))
                .map(name -> Numbering.field(name, step.conversions()))
                .toList();
        if (inField) {
            step.input().indexOf(nameField);
            return EachRow.plan(step, List.of(nameField), added, "", run -> {
                Numbering files = new Numbering();
                return texts -> Arrays.copyOf(
                        new Object[] {
                            count(FileActions.existingFile(texts.get(0), run), run),
                            files.next(1).get(0)
                        },
                        added.size());
            });
        }
        return Plan.pulling(Schema.EMPTY.plus(added), (run, out) -> {
            FileSelection.Found found = list.find(run.files());
            if (found.files().isEmpty() || !found.missing().isEmpty()) {
                throw new SetupException(
                        found.missing().isEmpty() ? "No file is found for " + list.names() + "." : found.problems());
            }
            long lines = 0;
            for (Location file : found.files()) {
                lines += count(file, run);
            }
            out.rows()
                    .add(Arrays.copyOf(new Object[] {lines, (long) found.files().size()}, added.size()));
        });
    }

    private long count(Location file, StepRun run) throws IOException {
        byte[] end = (separator == Separator.CUSTOM ? custom.substring(0, 1) : separator.text)
                .getBytes(StandardCharsets.UTF_8);
        byte[] buffer = new byte[1 << 16];
        long lines = 0;
        int matched = 0;
        boolean open = false;
        try (InputStream in = file.read()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                run.workspace().checkRunning();
                for (int i = 0; i < count; i++) {
                    matched = buffer[i] == end[matched] ? matched + 1 : buffer[i] == end[0] ? 1 : 0;
                    open = matched < end.length;
                    lines += open ? 0 : 1;
                    matched = open ? matched : 0;
                }
            }
        }
        if (addToResult) {
            run.addResultFile(file);
        }
        return lines + (open && countUnfinished ? 1 : 0);
    }
}
