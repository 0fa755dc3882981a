package org.samovar.flow.reuse;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** How rows are gathered for one run of a child. Without any of these, all rows are one group. */
public record Grouping(
        @Xml("group_size") @Default("-1") @Initial("1") @Lenient @Label("Rows for each run")
        int size,

        @Xml("group_field") @Expand @Refers(Refers.To.INPUT_FIELD) @Label("Or a run whenever this field changes")
        String field,

        @Xml("group_time") @Default("-1") @Lenient @Label("Or a run after this many milliseconds")
        long milliseconds) {
    /** What is done with each group, whose batches are not empty. */
    @FunctionalInterface
    interface Action {
        void run(List<Batch> group);
    }

    void check(Schema input) {
        if (size < 0 && !field.isEmpty()) {
            input.indexOf(field);
        }
    }

    void forEach(StepRun run, Action action) {
        Schema input = run.input();
        KeyChanges changes = size < 0 && !field.isEmpty()
                ? new KeyChanges(new Keys(input, new int[] {input.indexOf(field)}, run.conversions()))
                : null;
        List<Batch> group = new ArrayList<>();
        long rows = 0;
        long started = run.clock().millis();
        for (Batch batch = run.mainInput().next();
                batch != null;
                batch = run.mainInput().next()) {
            boolean[] firsts = changes == null ? null : changes.next(changes.prepare(batch));
            int from = 0;
            for (int row = 0; row <= batch.size(); row++) {
                boolean full = size > 0 && rows >= size;
                boolean endsBefore = row < batch.size()
                        && rows > 0
                        && (firsts != null ? firsts[row] : size < 0 && isLate(started, run));
                if ((full || endsBefore || row == batch.size()) && row > from) {
                    group.add(batch.slice(from, row));
                    from = row;
                }
                if (full || endsBefore) {
                    started = run.clock().millis();
                    action.run(group);
                    group = new ArrayList<>();
                    rows = 0;
                }
                rows += row < batch.size() ? 1 : 0;
            }
        }
        if (rows > 0) {
            action.run(group);
        }
    }

    private boolean isLate(long started, StepRun run) {
        return milliseconds > 0 && run.clock().millis() - started >= milliseconds;
    }
}
