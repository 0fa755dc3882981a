package org.samovar.transform.text;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Ranges;
import org.samovar.core.column.Utf8;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(
        name = "Strings cut",
        category = Step.Category.TRANSFORM,
        summary = "Keeps a part of a text, in place or in a new field.")
public record StringCut(@Xml("fields/field") List<Cut> fields) implements StepLogic {
    public record Cut(
            @Xml("in_stream_name") @Refers(Refers.To.INPUT_FIELD)
            String field,

            @Xml("out_stream_name") @Refers(Refers.To.NEW_FIELD) @Expand @Help("Blank to change the field itself.")
            String newField,

            @Xml("cut_from")
            @Lenient
            @Help(
                    "The first character is at 0. With a negative end, the number of last characters to leave out, negated.")
            int from,

            @Xml("cut_to") @Lenient @Help("The part ends before this. -3 takes the last three characters.")
            int to) {
        private BytesColumn apply(BytesColumn text) {
            Ranges parts = new Ranges(text);
            for (int row = 0; row < text.size(); row++) {
                int start = text.starts()[row];
                int end = text.ends()[row];
                int length = Utf8.length(text.data(), start, end);
                if (text.isNull(row) || length > 0 && givesNull(length)) {
                    parts.addNull();
                } else if (length == 0 || (to > 0 ? from < 0 : to == 0 || from > 0)) {
                    parts.add(start, end);
                } else {
                    int first = to > 0 ? from : Math.max(0, length + to);
                    int last = to > 0 ? Math.min(to, length) : length + from;
                    parts.add(
                            length == end - start ? start + first : Utf8.skip(text.data(), start, end, first),
                            length == end - start ? start + last : Utf8.skip(text.data(), start, end, last));
                }
            }
            return parts.build();
        }

        private boolean givesNull(int length) {
            return from >= 0 && to >= 0 && (from > length || to < from)
                    || from < 0 && to < 0 && (from < -length || from < to);
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Schema output = step.input();
        List<TextChange> changes = new ArrayList<>();
        for (Cut cut : fields) {
            TextChange change = TextChange.of(step, cut.field, cut.newField, (values, _, _) -> cut.apply(values));
            changes.add(change);
            output = change.applyTo(output, cut.newField, 100);
        }
        return TextChange.plan(output, changes, false, "StringCut001");
    }
}
