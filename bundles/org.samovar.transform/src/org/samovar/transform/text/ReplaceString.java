package org.samovar.transform.text;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Replace in string",
        category = Step.Category.TRANSFORM,
        summary = "Replaces a text or a regular expression, in place or in a new field.")
@Stored("fields/field/whole_word=whole_world")
public record ReplaceString(@Xml("fields/field") List<Search> fields) implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Schema output = step.input();
        List<TextChange> changes = new ArrayList<>();
        for (Search search : fields) {
            TextChange change = TextChange.of(step, search.field(), search.newField(), search.bind(step));
            changes.add(change);
            output = change.applyTo(output, search.newField(), -1);
        }
        return TextChange.plan(output, changes, true, "ReplaceString001");
    }
}
