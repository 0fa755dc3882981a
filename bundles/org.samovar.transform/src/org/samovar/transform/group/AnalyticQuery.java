package org.samovar.transform.group;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.FieldName;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Analytic query",
        category = Step.Category.STATISTICS,
        summary = "Adds values of rows before or after each row of a group.")
@Stored({
    "group/field/name=group_name",
    "fields/field/*=aggregate_*",
    "fields/field/aggregate=aggregate_name",
    "fields/field/valuefield=aggregate_value_field"
})
public record AnalyticQuery(
        @Xml("group/field") @Label("Group") @Help("Neighbouring rows that agree on these are a group, so sort first.")
        List<FieldName> group,

        @Xml("fields/field") List<Look> newFields)
        implements StepLogic {
    public record Look(
            @Xml("aggregate") @Refers(Refers.To.NEW_FIELD) String name,
            @Refers(Refers.To.INPUT_FIELD) String subject,
            @Xml("type") Direction direction,
            @Xml("valuefield") @Initial("1") int rows) {
        private int offset() {
            return direction == Direction.LAG ? -rows : rows;
        }
    }

    /** Ahead or back. */
    public enum Direction {
        LEAD,
        LAG
    }

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int[] subjects = input.indexesOf(newFields.stream().map(Look::subject).toList());
        Keys keys = new Keys(input, input.indexesOf(FieldName.names(group)), step.conversions());
        Schema output = input.plus(IntStream.range(0, subjects.length)
                .mapToObj(i -> input.field(subjects[i]).withName(newFields.get(i).name))
                .toList());
        return Plan.partwise(
                        output,
                        run -> new Window(
                                new KeyChanges(keys),
                                run.workspace().batchBuilder(input.plus(Field.of("group", ValueType.INTEGER))),
                                input.positions(),
                                subjects))
                .needingOrder("", FieldName.names(group))
                .keepingOrder();
    }

    /** Holds the rows that wait for later ones, and those that later ones look back at. Each has its group's number. */
    private final class Window implements Operator.Partwise<KeyChanges.Part> {
        private final int ahead =
                Math.max(0, newFields.stream().mapToInt(Look::offset).max().orElse(0));
        private final int back = Math.max(
                0, newFields.stream().mapToInt(look -> -look.offset()).max().orElse(0));
        private final KeyChanges changes;
        private final BatchBuilder held;
        private final int[] fields;
        private final int[] subjects;
        private long groupNumber;
        private int sent;

        Window(KeyChanges changes, BatchBuilder held, int[] fields, int[] subjects) {
            this.changes = changes;
            this.held = held;
            this.fields = fields;
            this.subjects = subjects;
        }

        @Override
        public KeyChanges.Part prepare(Batch batch) {
            return changes.prepare(batch);
        }

        @Override
        public void merge(KeyChanges.Part part, Output out) {
            boolean[] starts = changes.next(part);
            long[] numbers = new long[starts.length];
            Arrays.setAll(numbers, row -> starts[row] ? ++groupNumber : groupNumber);
            held.addRows(part.batch().plus(new LongColumn(numbers, null, numbers.length)), 0, numbers.length);
            // Rows go on only once they are as many as those that must be copied again.
            if (held.size() >= 2L * ahead + 2L * back) {
                Batch rows = held.take();
                int ready = rows.size() - ahead;
                emit(rows, ready, out);
                held.addRows(rows, ready - back, rows.size());
                sent = back;
            }
        }

        @Override
        public void finish(Source out) {
            Batch rows = held.take();
            emit(rows, rows.size(), out);
        }

        private void emit(Batch rows, int to, Output out) {
            long[] groups = rows.longs(fields.length).values();
            Batch result = rows.project(fields).slice(sent, to);
            for (int i = 0; i < subjects.length; i++) {
                long offset = newFields.get(i).offset();
                int[] picks = IntStream.range(sent, to)
                        .map(row -> row + offset >= 0
                                        && row + offset < rows.size()
                                        && groups[(int) (row + offset)] == groups[row]
                                ? (int) (row + offset)
                                : -1)
                        .toArray();
                result = result.plus(rows.project(subjects[i]).select(picks, picks.length));
            }
            out.emitInSlices(result);
        }
    }
}
