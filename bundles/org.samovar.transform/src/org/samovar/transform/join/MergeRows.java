package org.samovar.transform.join;

import java.util.List;
import org.samovar.core.SetupException;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.Union;
import org.samovar.engine.step.UnitesStreams;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Merge rows (diff)",
        category = Step.Category.JOIN,
        summary = "Compares two sorted inputs, and flags each row as identical, changed, new or deleted.")
@Stored({"keys/key=key_field", "values/value=value_field"})
public record MergeRows(
        @Refers(Refers.To.INFO_STEP) @Label("Old rows") @Help("They must be sorted by the keys.")
        String reference,

        @Refers(Refers.To.INFO_STEP) @Label("New rows") @Help("They must be sorted by the keys.")
        String compare,

        @Refers(Refers.To.NEW_FIELD) @Required @Initial("flagfield")
        String flagField,

        @Xml("keys/key") @Refers(Refers.To.INFO_FIELD) List<String> keys,

        @Xml("values/value") @Refers(Refers.To.INFO_FIELD) @Label("Fields to compare")
        List<String> values)
        implements UnitesStreams {
    @Override
    public Plan bind(StepContext step) {
        Union union = new Union(List.of(step.input(reference), step.input(compare)));
        if (reference.equalsIgnoreCase(compare)) {
            throw new SetupException("Both inputs are '" + reference + "'. Choose two different steps.");
        }
        Keys compared = new Keys(union.schema(), union.schema().indexesOf(values), step.conversions());
        return Plan.pulling(union.schema().plus(Field.of(flagField, ValueType.STRING)), (run, out) -> {
                    MergeInput old = new MergeInput(run, reference, run.infoInput(reference), keys);
                    MergeInput now = new MergeInput(
                            run, compare, union.conforming(run.infoInput(compare), compare, reference), keys);
                    new Diff(run, new Merge(run.workspace(), old, now), union, compared, out).run();
                })
                .needingOrder(reference, keys)
                .needingOrder(compare, keys)
                .sorting(keys);
    }
}
