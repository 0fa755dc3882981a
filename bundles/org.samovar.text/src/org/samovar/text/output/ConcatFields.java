package org.samovar.text.output;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.convert.Texts;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.WritesNames;
import org.samovar.engine.step.common.Lines;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

@Step(
        name = "Concat fields",
        category = Step.Category.TRANSFORM,
        summary = "Joins fields into one text, as a line of a text file would.")
@Stored({
    "ConcatFields/*=ConcatFields*",
    "fields/field/*=field_*",
    "file/*=file_*",
    "file/splitevery=file_split_rows|file_split"
})
public record ConcatFields(
        @Xml("ConcatFields/targetFieldName") @Refers(Refers.To.NEW_FIELD) @Required
        String newField,

        @Xml("ConcatFields/targetFieldLength") @Lenient int length,
        @Expand @Initial(";") String separator,
        @Expand String enclosure,

        @Xml("ConcatFields/removeSelectedFields") @Label("Remove the joined fields")
        boolean remove,

        @Xml("fields/field") @Help("With none, all fields are joined.")
        List<TextFileOutput.OutputField> fields,

        @Xml(".") Options options)
        implements WritesNames {
    /** As in Text file output. */
    public record Options(
            @Label("Enclose all text") boolean enclosureForced,

            @Xml("enclosure_fix_disabled") @Default("Y") @Initial("N")
            boolean neverEncloseUnlessForced,

            @Xml("file/pad") @Help("Fill each value with blanks to its field's length.")
            boolean padded,

            @Xml("file/fast_dump") @Help("Write values without masks or padding.")
            boolean fastDump,

            @Help("Start with a row that holds only the field names.")
            boolean header,

            boolean footer,

            @Xml("endedLine") @Expand @Help("The text of one more row at the end.")
            String endingLine,

            @Xml("file/splitevery") @Unsupported long splitEvery) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        TextFileOutput.Content content = new TextFileOutput.Content(
                separator,
                enclosure,
                options.enclosureForced,
                options.neverEncloseUnlessForced || options.fastDump,
                false,
                false,
                TextFileOutput.LineEnd.NONE,
                "UTF-8",
                "",
                options.padded,
                options.fastDump);
        LineFormat format = new LineFormat(content, fields, TextFileOutput.formatted(input, fields, ""), step);
        Set<Integer> joined =
                fields.stream().map(field -> input.indexOf(field.name())).collect(Collectors.toSet());
        int[] kept = IntStream.of(input.positions())
                .filter(i -> !remove || !fields.isEmpty() && !joined.contains(i))
                .toArray();
        Schema output =
                input.project(kept).plus(Field.of(newField, ValueType.STRING).withSize(length, 0));
        UnaryOperator<Batch> join = batch -> {
            Lines lines = new Lines();
            format.print(batch, lines);
            return batch.project(kept).plus(Texts.emptyToNull(lines.column()));
        };
        if (!options.header && !options.footer && options.endingLine.isEmpty()) {
            return Plan.perRow(output, (batch, out) -> out.emit(join.apply(batch)));
        }
        return Plan.pulling(output, (run, out) -> {
            String titles = new String(format.titles(), StandardCharsets.UTF_8);
            Consumer<String> emitText = text -> out.rows()
                    .add(IntStream.rangeClosed(0, kept.length)
                            .mapToObj(i -> i < kept.length ? null : text)
                            .toArray());
            Batch batch = run.mainInput().next();
            if (batch != null && options.header) {
                emitText.accept(titles);
            }
            List<String> ending = batch == null ? List.of() : List.of(options.footer ? titles : "", options.endingLine);
            for (; batch != null; batch = run.mainInput().next()) {
                out.emit(join.apply(batch));
            }
            ending.stream().filter(text -> !text.isEmpty()).forEach(emitText);
        });
    }

    @Override
    public boolean writesName(String field) {
        return (options.header || options.footer) && TextFileOutput.isWritten(fields, field);
    }
}
