package org.samovar.engine.schedule;

import java.util.List;
import org.samovar.core.OnFirstRowException;
import org.samovar.core.value.Schema;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Plan;

/** Stands in for a step that names a missing field or has a wrong script. Working projects have such steps on branches that get no rows. */
final class UnboundStep {
    private UnboundStep() {}

    static Plan failingOnFirstRow(OnFirstRowException problem, List<Inlet> inputs) {
        return Plan.pulling(Schema.EMPTY, (run, _) -> {
            for (Inlet input : inputs) {
                if (input.next() != null) {
                    throw problem;
                }
            }
            run.log()
                    .write(
                            LogLevel.BASIC,
                            "Warning: this step got no rows, and would fail on one. " + problem.getMessage());
        });
    }
}
