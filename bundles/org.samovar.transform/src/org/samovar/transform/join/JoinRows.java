package org.samovar.transform.join;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.value.Schema;
import org.samovar.engine.condition.Condition;
import org.samovar.engine.condition.RowTest;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.ReadsHopsApart;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** Kettle's cache size, folder and prefix change no result, and are not read. */
@Step(
        name = "Join rows (cartesian product)",
        category = Step.Category.JOIN,
        summary = "Pairs every row of each input with every row of the others.")
public record JoinRows(
        @Xml("main")
        @Refers(Refers.To.INFO_STEP)
        @Help("Its fields come first, and its rows are not stored. Blank for the first hop.")
        String mainStep,

        @Xml("compare/condition") Condition condition)
        implements ReadsHopsApart {
    @Override
    public Plan bind(StepContext step) {
        List<String> sides = new ArrayList<>(step.sources());
        sides.sort(Comparator.comparing(name -> !name.equalsIgnoreCase(mainStep)));
        Schema output = sides.stream()
                .map(step::input)
                .reduce((a, b) -> a.plus(b.fields()))
                .orElse(Schema.EMPTY);
        RowTest test = condition.leftField().isEmpty() && condition.conditions().isEmpty()
                ? null
                : condition.bind(output, step.conversions());
        return Plan.pulling(output, (run, out) -> {
            Consumer<Batch> next =
                    rows -> out.emitLater(() -> test == null ? rows : rows.filter(test.test(rows), true));
            for (int side = sides.size() - 1; side > 0; side--) {
                next = pairingWith(
                        stored(run, sides.get(side)),
                        new Pairs(run.workspace().tuning().batchRows(), next));
            }
            if (!sides.isEmpty()) {
                forEachBatch(run, sides.get(0), next);
            }
        });
    }

    private static void forEachBatch(StepRun run, String side, Consumer<Batch> action) {
        for (Input copy : run.infoInputs(side)) {
            for (Batch batch = copy.next(); batch != null; batch = copy.next()) {
                action.accept(batch);
            }
        }
    }

    /** In as few batches as can be. */
    private static RowBuffer stored(StepRun run, String side) {
        RowBuffer buffer = new RowBuffer(run.workspace(), run.input(side));
        BatchBuilder small = run.workspace().batchBuilder(run.input(side));
        forEachBatch(run, side, batch -> {
            if (small.isFull()) {
                buffer.add(small.take());
            }
            small.addRows(batch, 0, batch.size());
        });
        buffer.add(small.take());
        return buffer;
    }

    private static Consumer<Batch> pairingWith(RowBuffer partners, Pairs pairs) {
        Iterator<Batch> all = partners.iterator();
        Batch first = all.hasNext() ? all.next() : null;
        Iterable<Batch> batches =
                all.hasNext() ? partners : Stream.ofNullable(first).toList();
        return rows -> {
            pairs.addAll(rows, 0, rows.size(), batches);
            pairs.flush();
        };
    }
}
