package org.samovar.transform.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.Converter;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.FieldName;
import org.samovar.engine.step.common.PlainText;
import org.samovar.engine.step.common.TextIndex;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Row denormaliser",
        category = Step.Category.TRANSFORM,
        summary = "Turns the key and value rows of each group into one row with a field for each key.")
@Stored("group/field/name=group_name")
public record Denormaliser(
        @Refers(Refers.To.INPUT_FIELD) @Required String keyField,

        @Xml("group/field") @Label("Group") @Help("Neighbouring rows that agree on these become one, so sort first.")
        List<FieldName> group,

        @Xml("fields/field") List<Target> newFields)
        implements StepLogic {
    public record Target(
            @Xml("target_name") @Refers(Refers.To.NEW_FIELD) String name,

            @Xml("field_name") @Refers(Refers.To.INPUT_FIELD)
            String valueField,

            @Xml("key_value") @Expand String key,
            @Xml("target_type") @Initial("String") ValueType type,

            @Xml("target_format") @Help("How a text gives a date.")
            String dateMask,

            @Xml("target_length") @Default("-1") int length,
            @Xml("target_precision") @Default("-1") int precision,

            @Xml("target_aggregation_type") @Lenient @Label("Of several")
            Kind function) {}

    /** What the values of a repeated key give. */
    public enum Kind {
        @Spelling("-")
        LAST(Aggregate.Function.LAST_INCL_NULL),
        SUM(Aggregate.Function.SUM),
        AVERAGE(Aggregate.Function.AVERAGE),
        MIN(Aggregate.Function.MIN),
        MAX(Aggregate.Function.MAX),
        @Spelling("COUNT_ALL")
        COUNT(Aggregate.Function.COUNT_ANY),
        @Spelling("CONCAT_COMMA")
        JOIN_WITH_COMMAS(Aggregate.Function.CONCAT_STRING);

        private final Aggregate.Function function;

        Kind(Aggregate.Function function) {
            this.function = function;
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int keyIndex = input.indexOf(keyField);
        Set<Integer> used = newFields.stream()
                .map(target -> input.indexOf(target.valueField))
                .collect(Collectors.toSet());
        List<Measure> measures = IntStream.of(input.positions())
                .filter(i -> i != keyIndex && !used.contains(i))
                .mapToObj(i -> Measure.carrying(input, i, true, step.conversions()))
                .collect(Collectors.toCollection(ArrayList::new));
        List<Field> made = newFields.stream()
                .map(target -> step.conversions()
                        .newField(target.name, target.type == ValueType.NONE ? ValueType.STRING : target.type)
                        .withSize(target.length, target.precision))
                .toList();
        Schema output = Totals.schemaOf(measures).plus(made);
        List<String> keys = newFields.stream().map(Target::key).toList();
        for (int i = 0; i < made.size(); i++) {
            measures.add(measure(newFields.get(i), made.get(i), keys.lastIndexOf(keys.get(i)), step));
        }
        TextIndex index = new TextIndex(keys);
        Converter keyText = PlainText.of(input.field(keyIndex), step.conversions());
        UnaryOperator<Batch> withKeyNumbers = batch -> {
            BytesColumn texts = (BytesColumn) keyText.convert(batch.column(keyIndex));
            long[] numbers = new long[batch.size()];
            Arrays.setAll(numbers, row -> texts.length(row) == 0 ? TextIndex.ABSENT : index.find(texts, row));
            return batch.plus(new LongColumn(numbers, null, numbers.length));
        };
        Keys groups = new Keys(input, input.indexesOf(FieldName.names(group)), step.conversions());
        return Plan.partwise(
                        output, run -> new Summary(groups, withKeyNumbers, measures, output, false, run.workspace()))
                .needingOrder("", FieldName.names(group));
    }

    private static Measure measure(Target target, Field made, int keyNumber, StepContext step) {
        int index = step.input().indexOf(target.valueField);
        Field source = step.input().field(index).parsed();
        source = made.type().isTemporal() && !target.dateMask.isEmpty() ? source.withMask(target.dateMask) : source;
        Subject subject = Subject.of(
                index, source, target.function == Kind.COUNT ? source.type() : made.type(), step.conversions());
        Measure inner = new Measures(step, Schema.of(made), false, false)
                .bind(new Aggregate(made.name(), made.name(), target.function.function, ","));
        return new Measure(
                inner.field(),
                workspace -> new OfOneKey(inner.start().apply(workspace), subject, keyNumber),
                inner.inPlaceOfNull());
    }

    /** Passes on the values of the rows whose last field holds the key's number. */
    private record OfOneKey(Accumulator inner, Subject subject, int keyNumber) implements Accumulator {
        @Override
        public void add(Batch rows, int[] groups, int from, int to) {
            long[] numbers = rows.longs(rows.width() - 1).values();
            int count = 0;
            for (int row = from; row < to; row++) {
                count += numbers[row] == keyNumber ? 1 : 0;
            }
            int[] picks = new int[count];
            int[] owners = new int[count];
            for (int row = from, next = 0; next < count; row++) {
                picks[next] = row;
                owners[next] = groups[row];
                next += numbers[row] == keyNumber ? 1 : 0;
            }
            try {
                if (count > 0) {
                    inner.add(Batch.of(count, subject.values(rows.select(picks, count))), owners, 0, count);
                }
            } catch (RowException e) {
                throw e.at(picks[e.row()]);
            }
        }

        @Override
        public void resize(int groups) {
            inner.resize(groups);
        }

        @Override
        public void result(int group, ColumnBuilder out) {
            inner.result(group, out);
        }

        @Override
        public long bytes() {
            return inner.bytes();
        }
    }
}
