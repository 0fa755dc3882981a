package org.samovar.flow;

import java.util.concurrent.TimeUnit;
import org.samovar.core.column.Batch;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Step(name = "Delay row", category = Step.Category.UTILITY, summary = "Waits before it passes on each row.")
public record Delay(
        @Lenient @Initial("1") long timeout,
        @Xml("scaletime") @Lenient @Default("seconds") Unit unit) implements StepLogic {

    /** Kettle reads these in lower case only. */
    public enum Unit {
        @Spelling("milliseconds")
        MILLISECONDS,
        @Spelling("seconds")
        SECONDS,
        @Spelling("minutes")
        MINUTES,
        @Spelling("hours")
        HOURS
    }

    @Override
    public Plan bind(StepContext step) {
        long milliseconds = TimeUnit.valueOf(unit.name()).toMillis(timeout);
        if (milliseconds <= 0) {
            return Plan.perRow(step.input(), (batch, out) -> out.emit(batch));
        }
        return Plan.pulling(step.input(), (run, out) -> {
            Input input = run.mainInput();
            for (Batch batch = input.next(); batch != null; batch = input.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    run.sleep(milliseconds);
                    out.emit(batch.slice(row, row + 1));
                }
            }
        });
    }
}
