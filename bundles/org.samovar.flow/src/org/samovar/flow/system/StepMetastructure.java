package org.samovar.flow.system;

import java.util.Arrays;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.WritesNames;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(
        name = "Metadata structure of stream",
        category = Step.Category.UTILITY,
        summary = "Gives a row that describes each field of its input, if that has rows.")
public record StepMetastructure(
        @Xml("outputRowcount") @Label("Add the number of rows")
        boolean addRowCount,

        @Xml("rowcountField") @Refers(Refers.To.NEW_FIELD) @Initial("Rowcount") @AppliesIf("addRowCount")
        String rowCountField)
        implements WritesNames {
    @Override
    public Plan bind(StepContext step) {
        Schema described = new Schema(Stream.of(
                        "Position", "Fieldname", "Comments", "Type", "Length", "Precision", "Origin")
                .map(name -> step.conversions()
                        .newField(
                                name, name.matches("Position|Length|Precision") ? ValueType.INTEGER : ValueType.STRING))
                .toList());
        Schema output =
                addRowCount ? described.plus(step.conversions().newField(rowCountField, ValueType.INTEGER)) : described;
        return Plan.pulling(output, (run, out) -> {
            long rows = 0;
            for (Batch batch = run.mainInput().next();
                    batch != null;
                    batch = run.mainInput().next()) {
                rows += batch.size();
            }
            for (int i = 0; rows > 0 && i < step.input().size(); i++) {
                Field field = step.input().field(i);
                Object[] row = {
                    i + 1L,
                    field.name(),
                    null,
                    field.type().toString(),
                    (long) field.length(),
                    precisionOf(field),
                    run.originOf(field.name()),
                    rows
                };
                out.rows().add(Arrays.copyOf(row, output.size()));
            }
        });
    }

    private static long precisionOf(Field field) {
        return switch (field.type()) {
            case INTEGER, BINARY -> 0;
            case STRING, BOOLEAN -> -1;
            default -> field.precision();
        };
    }
}
