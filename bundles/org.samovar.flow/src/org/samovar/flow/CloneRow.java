package org.samovar.flow;

import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(name = "Clone row", category = Step.Category.UTILITY, summary = "Follows each row with copies of it.")
public record CloneRow(
        @Xml("nrclones") @Lenient @Initial("1") @AppliesIf("!countInField")
        int clones,

        @Xml("nrcloneinfield") @Label("A field gives the number")
        boolean countInField,

        @Xml("nrclonefield") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("countInField")
        String countField,

        @Xml("addcloneflag") @Label("Add a field that is true in copies")
        boolean addFlag,

        @Xml("cloneflagfield") @Expand @Refers(Refers.To.NEW_FIELD) @AppliesIf("addFlag")
        String flagField,

        @Xml("addclonenum") @Label("Add a number that is 0 in the original")
        boolean addNumber,

        @Xml("clonenumfield") @Expand @Refers(Refers.To.NEW_FIELD) @AppliesIf("addNumber")
        String numberField)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Schema output = addFlag ? step.input().plus(Field.of(flagField, ValueType.BOOLEAN)) : step.input();
        output = addNumber ? output.plus(step.conversions().newField(numberField, ValueType.INTEGER)) : output;
        int index = countInField ? step.input().indexOf(countField) : -1;
        Converter counts =
                countInField ? step.conversions().converter(step.input().field(index), ValueType.INTEGER) : null;
        return Plan.perRowAfter(
                output,
                run -> (batch, out) -> emitClones(
                        batch,
                        (LongColumn)
                                (countInField
                                        ? counts.convert(batch.column(index))
                                        : Column.constant(ValueType.INTEGER, (long) clones, batch.size())),
                        run.workspace().tuning().batchRows(),
                        out));
    }

    private void emitClones(Batch batch, LongColumn counts, int batchRows, Output out) {
        int row = 0;
        long number = 0;
        while (row < batch.size()) {
            int[] rows = new int[batchRows];
            long[] numbers = new long[batchRows];
            long[] flags = new long[batchRows];
            int size = 0;
            for (; size < batchRows && row < batch.size(); size++) {
                if (counts.isNull(row)) {
                    throw new RowException(row, countField, "The number of clones is null.");
                }
                rows[size] = row;
                numbers[size] = number;
                flags[size] = Long.signum(number);
                number = number < counts.get(row) ? number + 1 : 0;
                row += number == 0 ? 1 : 0;
            }
            Batch result = batch.select(rows, size);
            result = addFlag ? result.plus(new LongColumn(flags, null, size)) : result;
            out.emit(addNumber ? result.plus(new LongColumn(numbers, null, size)) : result);
        }
    }
}
