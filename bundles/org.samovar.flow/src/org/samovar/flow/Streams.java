package org.samovar.flow;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.Union;

/** Passes on the rows of several steps, one step after another. */
record Streams(List<String> steps) {
    Plan bind(StepContext step) {
        List<Schema> layouts = steps.stream().map(step::input).toList();
        if (!layouts.stream().allMatch(layout -> isAlike(layouts.get(0), layout))) {
            return Plan.pullingUnknown(this::passThoseLikeTheFirst);
        }
        Union union = new Union(layouts);
        return Plan.pulling(
                union.schema(),
                (run, out) -> steps.forEach(name -> {
                    Input input = run.infoInput(name);
                    for (Batch batch = input.next(); batch != null; batch = input.next()) {
                        out.emit(union.conform(batch, input.schema()));
                    }
                }));
    }

    private static boolean isAlike(Schema first, Schema second) {
        boolean alike = first.size() == second.size();
        for (int i = 0; alike && i < first.size(); i++) {
            alike = first.field(i).name().equalsIgnoreCase(second.field(i).name())
                    && first.field(i).type() == second.field(i).type();
        }
        return alike;
    }

    /** Different layouts do no harm while only steps of one kind have rows. */
    private void passThoseLikeTheFirst(StepRun run, Source out) {
        String leader = null;
        Union union = null;
        for (String name : steps) {
            Input input = run.infoInput(name);
            for (Batch batch = input.next(); batch != null; batch = input.next()) {
                if (union == null) {
                    leader = name;
                    union = new Union(List.of(input.schema().parsed()));
                    out.declare(union.schema());
                } else if (!isAlike(union.schema(), input.schema())) {
                    throw new SamovarException("The rows of '" + name + "' have the fields " + input.schema()
                            + ", but must have those of '" + leader + "': " + union.schema());
                }
                out.emit(union.conform(batch, input.schema()));
            }
        }
        if (union == null) {
            out.declare(run.input(steps.getLast()));
        }
    }
}
