package org.samovar.transform;

import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Unique rows",
        category = Step.Category.TRANSFORM,
        summary = "Keeps the first of neighbouring rows that agree on some fields, or on all if none is named.")
@Stored({"fields/field/name=field_name", "count_field=count_fields"})
public record Unique(
        @Xml("fields/field")
        @Help("Neighbouring rows with equal keys are duplicates, so sort first. With no keys, whole rows are compared.")
        List<Key> keys,

        boolean countRows,
        @Refers(Refers.To.NEW_FIELD) @AppliesIf("countRows") String countField,
        @Label("Send duplicates to the error hop") boolean rejectDuplicateRow,
        @Expand @AppliesIf("rejectDuplicateRow") String errorDescription)
        implements StepLogic {

    public record Key(
            @Refers(Refers.To.INPUT_FIELD) String name,
            @Default("Y") boolean caseInsensitive) {}

    @Override
    public Plan bind(StepContext step) {
        Schema schema = step.input();
        int[] columns = keys.isEmpty() ? schema.positions() : schema.indexesOf(keyNames());
        for (int i = 0; i < keys.size(); i++) {
            // As in Kettle, later steps compare these fields in the same way.
            Field field = schema.field(columns[i]);
            Ordering old = field.ordering();
            Ordering ordering = new Ordering(old.descending(), keys.get(i).caseInsensitive, old.collatorStrength());
            schema = schema.with(columns[i], field.withOrdering(ordering));
        }
        Keys compared = new Keys(schema, columns, step.conversions());
        if (countRows) {
            schema = schema.plus(
                    step.conversions().newField(countField, ValueType.INTEGER).withSize(10, 0));
        }
        boolean rejecting = rejectDuplicateRow && step.hasErrorHop();
        return Plan.partwise(schema, _ -> new FirstRows(new KeyChanges(compared), rejecting))
                .needingOrder("", keyNames());
    }

    private List<String> keyNames() {
        return keys.stream().map(Key::name).toList();
    }

    private final class FirstRows implements Operator.Partwise<KeyChanges.Part> {
        private final KeyChanges changes;
        private final boolean rejecting;

        /** The first row of the latest key waits here while its duplicates are counted. */
        private Batch waiting;

        private long count;

        FirstRows(KeyChanges changes, boolean rejecting) {
            this.changes = changes;
            this.rejecting = rejecting;
        }

        @Override
        public KeyChanges.Part prepare(Batch batch) {
            return changes.prepare(batch);
        }

        @Override
        public void merge(KeyChanges.Part part, Output out) {
            boolean[] isFirst = changes.next(part);
            Batch firsts = part.batch().filter(isFirst, true);
            if (rejecting && firsts.size() < isFirst.length) {
                out.reject(part.batch(), duplicates(isFirst));
            }
            if (countRows) {
                emitCounted(firsts, isFirst, out);
            } else {
                out.emit(firsts);
            }
        }

        @Override
        public void finish(Source out) {
            emitWaiting(out);
        }

        private void emitCounted(Batch firsts, boolean[] isFirst, Output out) {
            long[] counts = new long[firsts.size()];
            int key = -1;
            for (boolean first : isFirst) {
                key += first ? 1 : 0;
                if (key < 0) {
                    count++;
                } else {
                    counts[key]++;
                }
            }
            if (key >= 0) {
                emitWaiting(out);
                out.emit(firsts.slice(0, key).plus(new LongColumn(counts, null, key)));
                waiting = firsts.slice(key, key + 1);
                count = counts[key];
            }
        }

        private void emitWaiting(Output out) {
            if (waiting != null) {
                out.emit(waiting.plus(Column.of(ValueType.INTEGER, count)));
            }
        }

        private Rejects duplicates(boolean[] isFirst) {
            Rejects rejects = new Rejects("UNR001");
            String fields = String.join(",", keyNames());
            for (int row = 0; row < isFirst.length; row++) {
                if (!isFirst[row]) {
                    rejects.add(row, fields, errorDescription);
                }
            }
            return rejects;
        }
    }
}
