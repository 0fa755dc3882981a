package org.samovar.transform.text;

import java.util.regex.Pattern;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.Numbering;
import org.samovar.engine.step.common.Patterns;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Split field to rows",
        category = Step.Category.TRANSFORM,
        summary = "Gives a row for each part of a text field.")
@Stored("resetrownumber=reset_rownumber")
public record SplitFieldToRows(
        @Xml("splitfield") @Expand @Refers(Refers.To.INPUT_FIELD)
        String field,

        @Expand @Initial(";") String delimiter,

        @Xml("delimiter_is_regex") @Label("It is a regular expression")
        boolean isExpression,

        @Xml("newfield") @Refers(Refers.To.NEW_FIELD) @Required
        String newField,

        @Xml("rownum") boolean addRowNumber,

        @Xml("rownum_field") @Expand @Refers(Refers.To.NEW_FIELD) @AppliesIf("addRowNumber")
        String rowNumberField,

        @Xml("resetrownumber") @Initial("Y") @AppliesIf("addRowNumber") @Label("Start at 1 for each input row")
        boolean restart)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        int index = step.input().indexOf(field);
        Converter text = TextChange.textOf(step, index);
        Pattern pattern = isExpression || delimiter.isEmpty() ? Patterns.compile(delimiter, 0) : null;
        Splitter splitter = new Splitter(delimiter, "", false);
        Schema output = step.input().plus(Field.of(newField, ValueType.STRING));
        return Plan.partwise(
                        addRowNumber ? output.plus(Numbering.field(rowNumberField, step.conversions())) : output,
                        _ -> new Operator.Partwise<Batch>() {
                            private final Numbering numbering = new Numbering();

                            @Override
                            public Batch prepare(Batch batch) {
                                BytesColumn values = (BytesColumn) text.convert(batch.column(index));
                                return rowsOf(batch, pattern == null ? splitter.split(values) : split(values, pattern));
                            }

                            @Override
                            public void merge(Batch rows, Output out) {
                                out.emitInSlices(
                                        addRowNumber && !restart ? rows.plus(numbering.next(rows.size())) : rows);
                            }
                        })
                .keepingOrder();
    }

    private static Splitter.Parts split(BytesColumn text, Pattern pattern) {
        BytesBuilder parts = new BytesBuilder(text.size(), 16 * text.size());
        int[] firsts = new int[text.size() + 1];
        for (int row = 0; row < text.size(); row++) {
            for (String part : pattern.split(text.isNull(row) ? "" : text.string(row), -1)) {
                parts.add(part);
            }
            firsts[row + 1] = parts.size();
        }
        return new Splitter.Parts(parts.build(), firsts);
    }

    private Batch rowsOf(Batch batch, Splitter.Parts parts) {
        int[] rows = new int[parts.all().size()];
        long[] numbers = new long[rows.length];
        for (int row = 0; row < batch.size(); row++) {
            for (int part = parts.firsts()[row]; part < parts.firsts()[row + 1]; part++) {
                rows[part] = row;
                numbers[part] = part - parts.firsts()[row] + 1;
            }
        }
        Batch result = batch.select(rows, rows.length).plus(parts.all());
        return addRowNumber && restart ? result.plus(new LongColumn(numbers, null, rows.length)) : result;
    }
}
