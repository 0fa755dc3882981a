package org.samovar.engine.step.common;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;

/** Plans a step that does something outside the transformation for each row, such as copying a file. */
public final class EachRow {
    private final Function<Batch, IntFunction<List<String>>> reader;
    private final List<Field> added;
    private final String errorCode;

    private EachRow(StepContext step, List<String> fields, List<Field> added, String errorCode) {
        reader = texts(step, fields);
        this.added = added;
        this.errorCode = errorCode;
    }

    /** What is done for one row. A failure is that row's. */
    @FunctionalInterface
    public interface Action {
        /** Takes the texts of the named fields, blank for a null or for a blank name. Returns the new fields' values. */
        Object[] apply(List<String> texts) throws IOException;
    }

    public static Plan plan(
            StepContext step,
            List<String> fields,
            List<Field> added,
            String errorCode,
            Function<StepRun, Action> actions) {
        EachRow each = new EachRow(step, fields, added, errorCode);
        return Plan.sequential(step.input().plus(added), run -> {
            Action action = actions.apply(run);
            return (batch, out) -> each.process(batch, action, run, out);
        });
    }

    /** For actions that change nothing outside, which may then run on all cores. Each thread gets one of its own. */
    public static Plan planPure(
            StepContext step,
            List<String> fields,
            List<Field> added,
            String errorCode,
            Function<StepRun, Action> actions) {
        EachRow each = new EachRow(step, fields, added, errorCode);
        return Plan.perRowAfter(step.input().plus(added), run -> {
            Queue<Action> idle = new ConcurrentLinkedQueue<>();
            return (batch, out) -> {
                Action action = Objects.requireNonNullElseGet(idle.poll(), () -> actions.apply(run));
                each.process(batch, action, run, out);
                idle.add(action);
            };
        });
    }

    private void process(Batch batch, Action action, StepRun run, Output out) {
        IntFunction<List<String>> texts = reader.apply(batch);
        BatchBuilder values = run.workspace().batchBuilder(Schema.EMPTY.plus(added));
        Rejects rejects = new Rejects(errorCode);
        for (int row = 0; row < batch.size() && (rejects.isEmpty() || run.hasErrorHop()); row++) {
            run.workspace().checkRunning();
            try {
                values.addRow(action.apply(texts.apply(row)));
            } catch (IOException | SamovarException e) {
                rejects.add(row, "", SamovarException.describe(e));
                values.addRow(new Object[added.size()]);
            }
        }
        Batch done = batch.slice(0, values.size());
        out.emit(rejects.removeFrom(done.plus(values.take())));
        out.reject(batch, rejects);
    }

    /** Reads some fields of a batch's rows as text. */
    public static Function<Batch, IntFunction<List<String>>> texts(StepContext step, List<String> fields) {
        int[] indexes = fields.stream()
                .mapToInt(name -> name.isEmpty() ? -1 : step.input().indexOf(name))
                .toArray();
        List<Converter> printers = IntStream.of(indexes)
                .mapToObj(index -> index < 0
                        ? null
                        : step.conversions().printer(step.input().field(index)))
                .toList();
        return batch -> {
            List<BytesColumn> columns = IntStream.range(0, indexes.length)
                    .mapToObj(i -> (BytesColumn)
                            (indexes[i] < 0
                                    ? Column.constant(ValueType.STRING, "", batch.size())
                                    : printers.get(i).convert(batch.column(indexes[i]))))
                    .toList();
            return row -> {
                String[] texts = new String[indexes.length];
                Arrays.setAll(
                        texts,
                        i -> columns.get(i).length(row) == 0
                                ? ""
                                : columns.get(i).string(row));
                return Arrays.asList(texts);
            };
        };
    }
}
