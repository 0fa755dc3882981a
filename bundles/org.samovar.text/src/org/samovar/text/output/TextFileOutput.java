package org.samovar.text.output;

import java.util.List;
import org.samovar.core.file.Compression;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Schema;
import org.samovar.core.value.Trim;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.WritesNames;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

@Step(
        name = "Text file output",
        category = Step.Category.OUTPUT,
        summary = "Writes rows to delimited or fixed-width text files.")
@Stored({
    "file/*=file_*",
    "file/do_not_open_new_file_init=do_not_open_new_file_init",
    "file/split=file_add_stepnr",
    "file/haspartno=file_add_partnr",
    "file/SpecifyFormat=SpecifyFormat",
    "file/date_time_format=date_time_format",
    "file/splitevery=file_split_rows|file_split",
    "file/zipped=zipped",
    "file/add_to_result_filenames=add_to_result_filenames",
    "fields/field/*=field_*"
})
public record TextFileOutput(
        @Xml(".") FileSettings file,
        @Xml(".") Content content,
        @Xml("fields/field") List<OutputField> fields) implements WritesNames {

    /** Which files are written, and how. */
    public record FileSettings(
            @Xml("file/name")
            @Expand
            @Refers(Refers.To.FILE)
            @Initial("file")
            @AppliesIf("!nameInField")
            @Help("Without its extension.")
            @Label("File")
            String name,

            @Xml("file/extention") @Expand @Initial("txt") String extension,

            @Xml("fileNameInField") @Label("Take the file name from a field")
            boolean nameInField,

            @Xml("fileNameField") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("nameInField")
            String nameField,

            @Default("Y") boolean createParentFolder,

            @Xml("file/do_not_open_new_file_init")
            @Help("Without rows, no file is made.")
            @Label("Create the file only if there are rows")
            boolean createOnlyForRows,

            @Xml("file/append") boolean append,
            @Xml("file/split") boolean addCopyNumber,
            @Xml("file/haspartno") boolean addPartition,

            @Xml("file/add_date") @AppliesIf("!addFormattedTime")
            boolean addDate,

            @Xml("file/add_time") @AppliesIf("!addFormattedTime")
            boolean addTime,

            @Xml("file/SpecifyFormat") boolean addFormattedTime,

            @Xml("file/date_time_format") @AppliesIf("addFormattedTime") @Help("Such as yyyyMMdd_HHmmss.")
            String timeFormat,

            @Xml("file/splitevery") @Label("Split every ... lines")
            long splitEvery,

            Compression compression,

            @Xml("file/zipped") @Label("Zipped (older files)") @Shown(Shown.As.NEVER)
            boolean zipped,

            @Xml("file/add_to_result_filenames") @Default("Y") @Label("Add the file to the result")
            boolean addToResult,

            @Xml("file/is_command") @Unsupported boolean runAsCommand,
            @Xml("file/servlet_output") @Unsupported boolean passToServlet) {

        Compression effectiveCompression() {
            return zipped && compression == Compression.NONE ? Compression.ZIP : compression;
        }
    }

    /** What the lines look like. */
    public record Content(
            @Expand @Initial(";") @Help("Stands between values. Write a tab as $[09].")
            String separator,

            @Expand @Initial("\"") String enclosure,

            @Help("Enclose every text, not only one that needs it.") @Label("Enclose all text")
            boolean enclosureForced,

            @Xml("enclosure_fix_disabled") @Default("Y") @Initial("N")
            boolean neverEncloseUnlessForced,

            @Initial("Y") @Help("Start with a line of field names.")
            boolean header,

            boolean footer,
            @Xml("format") @Initial("DOS") LineEnd lineEnd,
            @Expand @Help("Such as UTF-8 or windows-1252.") String encoding,
            @Xml("endedLine") @Expand String endingLine,

            @Xml("file/pad") @Help("Fill each value with blanks to its field's length.")
            boolean padded,

            @Xml("file/fast_dump") @Help("Write values without masks or padding.")
            boolean fastDump) {}

    /** A field to write. Its type is always that of the input. */
    public record OutputField(
            @Refers(Refers.To.INPUT_FIELD) String name,
            @Xml("format") String mask,
            String currency,
            String decimal,
            String group,
            @Xml("nullif") String nullText,
            @Xml("trim_type") Trim trim,
            @Default("-1") int length,
            @Default("-1") int precision) {

        private Field applyTo(Field field, String encoding) {
            Format format = field.format()
                    .withSymbols(decimal, group, currency)
                    .withTrim(trim)
                    .withEncoding(encoding)
                    .withPadded(true);
            return field.withSize(length, precision).withFormat(mask.isEmpty() ? format : format.withMask(mask));
        }
    }

    /** What ends a line. */
    public enum LineEnd {
        @Spelling({"Platform", "mixed"})
        PLATFORM(System.lineSeparator()),
        DOS("\r\n"),
        UNIX("\n"),
        CR("\r"),
        @Spelling("None")
        NONE("");

        private final String text;

        LineEnd(String text) {
            this.text = text;
        }

        String text() {
            return text;
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Schema output = formatted(step.input(), fields, content.encoding());
        return Plan.partwise(output, run -> new TextWriter(this, output, run));
    }

    /** As in Kettle, the listed formats travel on downstream. */
    static Schema formatted(Schema input, List<OutputField> fields, String encoding) {
        Schema output = input;
        for (OutputField field : fields) {
            int index = output.find(field.name());
            if (index >= 0) {
                output = output.with(index, field.applyTo(output.field(index), encoding));
            }
        }
        return output;
    }

    @Override
    public boolean writesName(String field) {
        return (content.header || content.footer) && isWritten(fields, field);
    }

    static boolean isWritten(List<OutputField> fields, String field) {
        return fields.isEmpty() || fields.stream().anyMatch(each -> each.name().equalsIgnoreCase(field));
    }
}
