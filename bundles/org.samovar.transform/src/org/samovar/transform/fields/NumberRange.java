package org.samovar.transform.fields;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.samovar.core.SetupException;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(name = "Number range", category = Step.Category.TRANSFORM, summary = "Names the range that a number lies in.")
public record NumberRange(
        @Xml("inputField") @Refers(Refers.To.INPUT_FIELD) String field,

        @Xml("outputField") @Refers(Refers.To.NEW_FIELD) @Initial("range")
        String resultField,

        @Xml("fallBackValue") @Initial("unknown") @Label("Name outside all ranges")
        String otherwise,

        @Xml("rules/rule") @Help("The names of overlapping ranges are joined with commas.")
        List<Range> ranges)
        implements StepLogic {
    public record Range(
            @Default("-1.7976931348623157E308") @Label("From")
            String lowerBound,

            @Default("1.7976931348623157E308") @Label("Below")
            String upperBound,

            @Label("Name") String value) {}

    @Override
    public Plan bind(StepContext step) {
        int index = step.input().indexOf(field);
        Converter converter = step.conversions().converter(step.input().field(index), ValueType.NUMBER);
        double[] lows = ranges.stream()
                .mapToDouble(range -> bound(range.lowerBound, Double.NEGATIVE_INFINITY))
                .toArray();
        double[] highs = ranges.stream()
                .mapToDouble(range -> bound(range.upperBound, Double.POSITIVE_INFINITY))
                .toArray();
        // The name changes only at a bound. Position 0 is for all that is below the first.
        double[] bounds = DoubleStream.concat(DoubleStream.of(lows), DoubleStream.of(highs))
                .sorted()
                .distinct()
                .toArray();
        Column names = Column.of(
                ValueType.STRING,
                DoubleStream.concat(DoubleStream.of(Double.NaN), DoubleStream.of(bounds))
                        .mapToObj(bound -> nameOf(bound, lows, highs))
                        .toArray());
        return Plan.perRow(
                step.input().plus(Field.of(resultField, ValueType.STRING).withSize(255, -1)), (batch, out) -> {
                    Rejects rejects = new Rejects("NumberRange001");
                    DoubleColumn numbers = (DoubleColumn) converter.convert(batch.column(index, rejects), rejects);
                    int[] positions = new int[batch.size()];
                    for (int row = 0; row < positions.length; row++) {
                        int found = numbers.isNull(row) ? -1 : Arrays.binarySearch(bounds, numbers.get(row) + 0.0);
                        positions[row] = found < 0 ? -found - 1 : found + 1;
                    }
                    out.emit(batch, batch.plus(names.gather(positions, positions.length)), rejects);
                });
    }

    private String nameOf(double number, double[] lows, double[] highs) {
        String names = IntStream.range(0, lows.length)
                .filter(i -> number >= lows[i] && number < highs[i])
                .mapToObj(i -> ranges.get(i).value)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(","));
        return names.isEmpty() ? otherwise.isEmpty() ? null : otherwise : names;
    }

    private static double bound(String text, double ifBlank) {
        try {
            return text.isBlank() ? ifBlank : Double.parseDouble(text) + 0.0;
        } catch (NumberFormatException e) {
            throw new SetupException("The bound '" + text + "' is no number such as 2.5.", e);
        }
    }
}
