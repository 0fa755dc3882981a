package org.samovar.transform.group;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Converter;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepContext;

/** Gives a row for each group of neighbours, with the measures taken of prepared rows and converted afterwards. */
final class Summary implements Operator.Partwise<KeyChanges.Part> {
    private final RunTotals totals;
    private final UnaryOperator<Batch> before;
    private final List<Converter> converters = new ArrayList<>();

    /** The output has a field for each measure. */
    Summary(
            Keys keys,
            UnaryOperator<Batch> before,
            List<Measure> measures,
            Schema output,
            boolean rowWithoutInput,
            Workspace workspace) {
        this.before = before;
        totals = new RunTotals(keys, measures, rowWithoutInput, workspace);
        for (int i = 0; i < measures.size(); i++) {
            Field measured = measures.get(i).field();
            converters.add(
                    measured.type() == output.field(i).type()
                            ? null
                            : workspace
                                    .conversions()
                                    .converter(measured, output.field(i).type()));
        }
    }

    /** One row for the whole input. */
    static Plan ofAll(StepContext step, List<Measure> measures, Schema output) {
        Keys none = new Keys(step.input(), new int[0], step.conversions());
        return Plan.partwise(output, run -> new Summary(none, batch -> batch, measures, output, true, run.workspace()));
    }

    @Override
    public KeyChanges.Part prepare(Batch batch) {
        return totals.prepare(before.apply(batch));
    }

    @Override
    public void merge(KeyChanges.Part part, Output out) {
        totals.add(part, rows -> out.emit(converted(rows)));
    }

    @Override
    public void finish(Source out) {
        totals.end(rows -> out.emit(converted(rows)));
    }

    private Batch converted(Batch rows) {
        Batch result = rows;
        for (int i = 0; i < converters.size(); i++) {
            result = converters.get(i) == null
                    ? result
                    : result.with(i, converters.get(i).convert(rows.column(i)));
        }
        return result;
    }
}
