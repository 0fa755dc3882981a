package org.samovar.transform.group;

import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(
        name = "Univariate statistics",
        category = Step.Category.STATISTICS,
        summary = "Gives one row with the count, mean, deviation, extremes and percentiles of numeric fields.")
public record UnivariateStats(@Xml("univariate_stats") List<Wanted> fields) implements StepLogic {
    public record Wanted(
            @Xml("source_field_name") @Refers(Refers.To.INPUT_FIELD)
            String field,

            @Xml("N") @Default("Y") boolean count,
            @Default("Y") boolean mean,
            @Xml("stdDev") @Default("Y") boolean deviation,
            @Default("Y") boolean min,
            @Default("Y") boolean max,
            @Default("Y") boolean median,
            @Help("From 0 to 1, such as 0.9.") String percentile,
            @Default("Y") boolean interpolate) {}

    @Override
    public Plan bind(StepContext step) {
        List<Measure> measures = fields.stream()
                .flatMap(wanted -> measuresOf(wanted, step).stream())
                .toList();
        Schema output = Schema.EMPTY.plus(measures.stream()
                .map(measure -> step.conversions().newField(measure.field().name(), ValueType.NUMBER))
                .toList());
        return Summary.ofAll(step, measures, output);
    }

    private static List<Measure> measuresOf(Wanted wanted, StepContext step) {
        int index = step.input().indexOf(wanted.field);
        Field field = step.input().field(index);
        if (!field.type().isNumeric()) {
            throw new SamovarException(
                    "The field '" + field.name() + "' is of type " + field.type() + ", but must be numeric.");
        }
        Measures binder = new Measures(step, step.input(), false, true);
        List<Measure> measures = new ArrayList<>();
        List<Boolean> chosen = List.of(wanted.count, wanted.mean, wanted.deviation, wanted.min, wanted.max);
        List<String> suffixes = List.of("(N)", "(mean)", "(stdDev)", "(min)", "(max)");
        List<Aggregate.Function> functions = List.of(
                Aggregate.Function.COUNT_ALL,
                Aggregate.Function.AVERAGE,
                Aggregate.Function.STD_DEV_SAMPLE,
                Aggregate.Function.MIN,
                Aggregate.Function.MAX);
        IntStream.range(0, chosen.size())
                .filter(chosen::get)
                .forEach(i -> measures.add(binder.bind(
                        new Aggregate(wanted.field + suffixes.get(i), wanted.field, functions.get(i), ""))));
        Subject subject = Subject.of(index, field, ValueType.NUMBER, step.conversions());
        Percentile.Method method = wanted.interpolate ? Percentile.Method.INTERPOLATED : Percentile.Method.AVERAGED;
        BiConsumer<String, Double> addPercentile = (suffix, percent) -> measures.add(new Measure(
                Field.of(wanted.field + suffix, ValueType.NUMBER),
                workspace -> new Percentile(subject, percent, method, workspace),
                null));
        if (wanted.median) {
            addPercentile.accept("(median)", 50.0);
        }
        if (wanted.percentile.matches("[\\d.]+(E-?\\d+)?")) {
            double percent = Double.parseDouble(wanted.percentile) * 100;
            NumberFormat format = NumberFormat.getInstance(step.conversions().locale());
            format.setMaximumFractionDigits(2);
            addPercentile.accept("(" + format.format(percent) + "th percentile)", percent);
        }
        return measures;
    }
}
