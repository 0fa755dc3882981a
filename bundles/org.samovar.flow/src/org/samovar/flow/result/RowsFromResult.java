package org.samovar.flow.result;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.Union;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Get rows from result",
        category = Step.Category.JOB,
        summary = "Reads the rows of the previous job entry.")
@Stored("fields/field/*=field_*")
public record RowsFromResult(@Xml("fields/field") List<Expected> fields) implements StepLogic {
    /** Only for a run without rows, and for the editor: rows come with the fields that they were given. */
    public record Expected(
            @Refers(Refers.To.NEW_FIELD) String name,
            @Initial("String") ValueType type,
            @Default("-1") int length,
            @Default("-1") int precision) {}

    @Override
    public Plan bind(StepContext step) {
        List<Row> rows = step.invocation().previous().rows();
        if (rows.isEmpty()) {
            Schema declared = Schema.EMPTY;
            for (Expected field : fields) {
                declared = declared.plus(step.conversions()
                        .newField(field.name(), field.type())
                        .withSize(field.length(), field.precision()));
            }
            return Plan.pulling(declared, (run, out) -> {});
        }
        Schema first = rows.get(0).schema();
        Union union = new Union(List.of(first));
        return Plan.pulling(first, (run, out) -> {
            for (int from = 0; from < rows.size(); ) {
                Row row = rows.get(from);
                if (!union.accepts(row.schema())) {
                    throw new SamovarException(
                            "Some result rows have the fields " + first + ", and others " + row.schema() + ".");
                }
                int count = neighbours(rows, from);
                out.emit(union.conform(row.batch().slice(row.index(), row.index() + count), row.schema()));
                from += count;
            }
        });
    }

    /** How many rows from here on follow each other in one batch. */
    private static int neighbours(List<Row> rows, int from) {
        Row first = rows.get(from);
        int count = 1;
        while (from + count < rows.size()
                && rows.get(from + count).batch() == first.batch()
                && rows.get(from + count).index() == first.index() + count) {
            count++;
        }
        return count;
    }
}
