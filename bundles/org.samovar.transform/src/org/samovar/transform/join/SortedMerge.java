package org.samovar.transform.join;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.value.Field;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Schema;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.ReadsHopsApart;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.Union;
import org.samovar.engine.step.UnitesStreams;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Sorted merge",
        category = Step.Category.JOIN,
        summary = "Merges inputs that are each sorted into one that is.")
@Stored("fields/field/*=field_*")
public record SortedMerge(@Xml("fields/field") List<Key> keys) implements ReadsHopsApart, UnitesStreams {
    public record Key(
            @Refers(Refers.To.INPUT_FIELD) String name,
            @Initial("Y") boolean ascending) {}

    @Override
    public Plan bind(StepContext step) {
        Union union = new Union(step.sources().stream().map(step::input).toList());
        List<String> names = keys.stream().map(Key::name).toList();
        int[] indexes = union.schema().indexesOf(names);
        Schema output = union.schema();
        for (int i = 0; i < indexes.length; i++) {
            Field field = output.field(indexes[i]);
            output = output.with(
                    indexes[i],
                    field.withOrdering(new Ordering(
                            !keys.get(i).ascending,
                            field.ordering().ignoreCase(),
                            field.ordering().collatorStrength())));
        }
        // As in Kettle, rows are compared in the direction that a sort before has left on the fields.
        Schema compared = union.schema().project(indexes).parsed();
        Plan plan = Plan.pulling(output, (run, out) -> {
            IntStream.range(0, indexes.length)
                    .filter(i -> compared.field(i).ordering().descending() == keys.get(i).ascending)
                    .forEach(i -> run.log()
                            .warn("'" + names.get(i) + "' is merged "
                                    + (keys.get(i).ascending ? "descending" : "ascending")
                                    + ". Only a Sort rows step before this one sets the direction."));
            List<MergeInput> inputs = new ArrayList<>();
            for (String source : step.sources()) {
                run.infoInputs(source)
                        .forEach(copy -> inputs.add(
                                0,
                                new MergeInput(
                                        run,
                                        source,
                                        union.conforming(
                                                copy, source, step.sources().get(0)),
                                        names)));
            }
            inputs.removeIf(MergeInput::ended);
            inputs.forEach(
                    input -> input.start(compared, new Keys(compared, compared.positions(), step.conversions())));
            merge(inputs, run.workspace().batchBuilder(union.schema()), out);
        });
        for (String source : step.sources()) {
            plan = plan.needingOrder(source, names);
        }
        return plan.sorting(names);
    }

    /** As in Kettle, of equal keys the input that was read last goes first. */
    private static void merge(List<MergeInput> inputs, BatchBuilder rows, Source out) {
        inputs.sort(MergeInput::compare);
        while (!inputs.isEmpty()) {
            MergeInput least = inputs.get(0);
            rows.addRows(least.batch(), least.from(), least.to());
            if (rows.isFull()) {
                Batch full = rows.take();
                out.emitLater(() -> full);
            }
            least.advance();
            if (least.ended()) {
                inputs.remove(0);
            }
            for (int i = 1; !least.ended() && i < inputs.size() && MergeInput.compare(inputs.get(i), least) < 0; i++) {
                Collections.swap(inputs, i - 1, i);
            }
        }
        out.emit(rows.take());
    }
}
