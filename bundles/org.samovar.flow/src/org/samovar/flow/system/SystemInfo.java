package org.samovar.flow.system;

import java.io.IOException;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Get system info",
        category = Step.Category.INPUT,
        summary = "Adds dates, command line arguments, and facts about the run and the machine.")
@Stored("fields/field/*=field_*")
public record SystemInfo(@Xml("fields/field") List<InfoField> fields) implements StepLogic {
    /** A field, and what it holds. */
    public record InfoField(
            @Refers(Refers.To.NEW_FIELD) String name,
            @Xml("type") Fact fact) {}

    @Override
    public Plan bind(StepContext step) {
        Schema output = step.input();
        for (InfoField field : fields) {
            ValueType type = field.fact().type();
            output = output.plus(
                    type == ValueType.INTEGER
                            ? Numbering.field(field.name(), step.conversions())
                            : step.conversions().newField(field.name(), type));
        }
        if (!step.hasInput()) {
            return Plan.pulling(output, (run, out) -> out.emit(extend(Batch.of(1), values(run), run)));
        }
        return Plan.sequential(output, run -> {
            Object[] values = values(run);
            return (batch, out) -> out.emit(extend(batch, values, run));
        });
    }

    private Object[] values(StepRun run) throws IOException {
        Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Facts.value(fields.get(i).fact(), run);
        }
        return values;
    }

    private Batch extend(Batch batch, Object[] values, StepRun run) throws IOException {
        Batch extended = batch;
        for (int i = 0; i < values.length; i++) {
            Fact fact = fields.get(i).fact();
            Object value = fact == Fact.NOW ? Facts.value(fact, run) : values[i];
            extended = extended.plus(Column.constant(fact.type(), value, batch.size()));
        }
        return extended;
    }
}
