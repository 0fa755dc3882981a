package org.samovar.flow.reuse;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Mapping input specification",
        category = Step.Category.REUSE,
        summary = "Takes the rows of the Mapping step that calls this transformation.")
@Stored({"fields/field/*=field_*", "fields/select_unspecified=select_unspecified"})
public record MappingInput(
        @Xml("fields/field") @Label("Required fields") List<ExpectedField> fields,

        @Xml("fields/select_unspecified") @Label("Put these first, and the others in the order of their names")
        boolean reorders)
        implements Embedding.Entrance {
    @Override
    public Plan bind(StepContext step) {
        Schema declared = ExpectedField.schema(fields, step.conversions());
        if (!step.hasInput()) {
            return Plan.pulling(declared, (_, _) -> {
                        throw new SamovarException("It gets rows only when a Mapping step calls this transformation.");
                    })
                    .tentative();
        }
        Schema input = step.input();
        if (input.size() == 0) {
            return Plan.perRow(
                    declared,
                    (batch, out) -> out.emit(batch.plus(declared.fields().stream()
                            .map(field -> Column.constant(field.type(), null, batch.size()))
                            .toArray(Column[]::new))));
        }
        int[] required = input.indexesOf(declared.names());
        Stream<Integer> others = IntStream.range(0, input.size())
                .filter(index -> IntStream.of(required).noneMatch(first -> first == index))
                .boxed()
                .sorted(Comparator.comparing(index -> input.field(index).name()));
        int[] order = reorders
                ? IntStream.concat(IntStream.of(required), others.mapToInt(index -> index))
                        .toArray()
                : input.positions();
        return Plan.perRow(input.project(order), (batch, out) -> out.emit(batch.project(order)));
    }
}
