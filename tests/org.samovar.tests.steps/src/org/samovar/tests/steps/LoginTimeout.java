package org.samovar.tests.steps;

import java.io.IOException;
import java.sql.SQLException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;

@Step(
        name = "Login time-out",
        category = Step.Category.INPUT,
        summary = "Asks the application's data source for its time-out.")
public record LoginTimeout(String connection) implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        return Plan.pulling(Schema.of(Field.of("seconds", ValueType.INTEGER)), (run, out) -> {
            try {
                out.rows().add((long) run.dataSource(connection).orElseThrow().getLoginTimeout());
            } catch (SQLException e) {
                throw new IOException(e);
            }
        });
    }
}
