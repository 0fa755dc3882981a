package org.samovar.flow;

import java.util.List;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(name = "Sample rows", category = Step.Category.STATISTICS, summary = "Keeps the rows with the listed numbers.")
public record SampleRows(
        @Xml("linesrange") @Expand @Initial("1") @Label("Rows") @Help("Numbers from 1, and ranges, as in 1,5..9.")
        String ranges,

        @Xml("linenumfield") @Expand @Refers(Refers.To.NEW_FIELD)
        String rowNumberField)
        implements StepLogic {
    private record Range(long first, long last) {
        static Range parse(String text) {
            if (!text.matches("\\d{1,18}(\\s*\\.\\.\\s*\\d{1,18})?")) {
                throw new SamovarException("'" + text + "' is neither a row number nor a range such as 5..9.");
            }
            String[] ends = text.split("[\\s.]+");
            return new Range(Long.parseLong(ends[0]), Long.parseLong(ends[ends.length - 1]));
        }
    }

    @Override
    public Plan bind(StepContext step) {
        List<Range> wanted = Stream.of(ranges.split(","))
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .map(Range::parse)
                .toList();
        Schema output = rowNumberField.isEmpty()
                ? step.input()
                : step.input().plus(Numbering.field(rowNumberField, step.conversions()));
        return Plan.sequential(output, _ -> {
            Numbering numbering = new Numbering();
            return (batch, out) -> {
                LongColumn numbers = numbering.next(batch.size());
                boolean[] kept = new boolean[batch.size()];
                for (Range range : wanted) {
                    for (long row = Math.max(0, range.first - numbers.get(0));
                            row <= range.last - numbers.get(0) && row < kept.length;
                            row++) {
                        kept[(int) row] = true;
                    }
                }
                out.emit((rowNumberField.isEmpty() ? batch : batch.plus(numbers)).filter(kept, true));
            };
        });
    }
}
