package org.samovar.transform.validate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.samovar.core.column.Batch;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Data validator",
        category = Step.Category.TRANSFORM,
        summary = "Sends the rows that break a rule down the error hop, or fails.")
@Stored({"validator_field/*=validator_field_*", "validator_field/allowed_value/value=validator_field_value_#+1"})
public record Validator(
        @Xml("validator_field") @Shown(Shown.As.PAGES) List<Rule> rules,
        @Xml(".") Reporting errors) implements StepLogic {
    /** What a row with several faults gives. */
    public record Reporting(
            @Xml("validate_all") @Label("Report all errors of a row, not only the first")
            boolean all,

            @Xml("concat_errors") @AppliesIf("all") @Label("Join them in one row")
            boolean joined,

            @Xml("concat_separator") @Initial("|") @AppliesIf("joined")
            String separator) {}

    @Override
    public Plan bind(StepContext step) {
        List<RuleCheck> checks =
                rules.stream().map(rule -> new RuleCheck(rule, step)).toList();
        return Plan.perRowAfter(step.input(), run -> {
            for (String source : rules.stream()
                    .filter(rule -> rule.allowed().fromStep())
                    .map(rule -> rule.allowed().step())
                    .distinct()
                    .toList()) {
                Input input = run.infoInput(source);
                for (Batch rows = input.next(); rows != null; rows = input.next()) {
                    for (RuleCheck check : checks) {
                        check.allowFrom(source, rows, input.schema());
                    }
                }
            }
            return (batch, out) -> {
                Map<Integer, List<Rejects.Reject>> faults = new TreeMap<>();
                checks.forEach(check -> check.test(
                        batch,
                        fault -> faults.computeIfAbsent(fault.row(), _ -> new ArrayList<>())
                                .add(fault)));
                Rejects rejects = new Rejects("");
                faults.values().forEach(ofRow -> reported(ofRow).forEach(rejects::addAnother));
                out.emit(batch, batch, rejects);
            };
        });
    }

    private List<Rejects.Reject> reported(List<Rejects.Reject> faults) {
        if (!errors.all || !errors.joined) {
            return errors.all ? faults : faults.subList(0, 1);
        }
        Function<Function<Rejects.Reject, String>, String> join =
                part -> faults.stream().map(part).collect(Collectors.joining(errors.separator));
        return List.of(new Rejects.Reject(
                faults.get(0).row(),
                faults.size(),
                join.apply(Rejects.Reject::fields),
                join.apply(Rejects.Reject::description),
                join.apply(Rejects.Reject::code)));
    }
}
