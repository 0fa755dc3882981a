package org.samovar.transform.calculator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

@Step(
        name = "Calculator",
        category = Step.Category.TRANSFORM,
        summary = "Adds fields that are calculated from others: arithmetic, dates, text and checksums.")
public record Calculator(
        @Xml("calculation") List<Calculation> calculations,

        @Xml("failIfNoFile") @Initial("Y") @Label("Fail if a file that a formula reads is missing")
        boolean failIfNoFile)
        implements StepLogic {

    @Override
    public Plan bind(StepContext step) {
        Schema known = step.input();
        Schema output = step.input();
        int[] kept = new int[known.size() + calculations.size()];
        for (int i = 0; i < known.size(); i++) {
            kept[i] = i;
        }
        List<Term> terms = new ArrayList<>();
        for (Calculation calculation : calculations) {
            Field target = calculation.target(step.conversions());
            Call call = new Call(calculation, target, known, step, failIfNoFile);
            terms.add(call.toTarget(calculation.formula().bind(call)));
            if (!calculation.remove()) {
                kept[output.size()] = known.size();
                output = output.plus(target);
            }
            known = known.plus(target);
        }
        int[] projection = Arrays.copyOf(kept, output.size());
        return Plan.perRowAfter(output, run -> (batch, out) -> {
            Batch all = batch;
            for (Term term : terms) {
                all = all.plus(term.compute(all, run));
            }
            out.emit(all.project(projection));
        });
    }
}
