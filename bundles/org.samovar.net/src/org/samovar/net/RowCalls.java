package org.samovar.net;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.EachRow;

/** Plans a step that calls a server for each row. It has its own thread, and each row goes on as soon as it is done. */
public final class RowCalls {
    /** The most that one answer may put into a field. */
    public static final int MAX_ANSWER_BYTES = 256 << 20;

    private RowCalls() {}

    /** What is done for one row. It returns the new fields' values. A failure is that row's. */
    @FunctionalInterface
    public interface Action {
        Object[] apply(Values row) throws IOException;
    }

    /** Makes the action before the first row. */
    @FunctionalInterface
    public interface Starter {
        Action start(StepRun run) throws IOException;
    }

    /** The values of one row. */
    public record Values(Row row, Map<String, String> texts) {
        /** Blank for a null, and for a field that the step did not list. */
        public String text(String field) {
            return texts.getOrDefault(field, "");
        }

        /** A Binary field as it is, and any other as text in that encoding. */
        public byte[] bytes(String field, Charset charset) {
            if (!field.isEmpty()
                    && row.schema().field(row.schema().indexOf(field)).type() == ValueType.BINARY) {
                return Objects.requireNonNullElse((byte[]) row.get(field), new byte[0]);
            }
            if (!charset.newEncoder().canEncode(text(field))) {
                throw new SamovarException("The field '" + field + "' has a character that " + charset + " lacks.");
            }
            return text(field).getBytes(charset);
        }
    }

    /** Blank names among the fields are left out. */
    public static Plan plan(
            StepContext step, List<String> fields, List<Field> added, String errorCode, Starter starter) {
        Function<Batch, IntFunction<List<String>>> reader = EachRow.texts(step, fields);
        return Plan.pulling(step.input().plus(added), (run, out) -> {
                    Action action = null;
                    for (Batch batch = run.mainInput().next();
                            batch != null;
                            batch = run.mainInput().next()) {
                        action = action == null ? starter.start(run) : action;
                        IntFunction<List<String>> texts = reader.apply(batch);
                        for (int row = 0; row < batch.size(); row++) {
                            Values values =
                                    new Values(new Row(step.input(), batch, row), named(fields, texts.apply(row)));
                            BatchBuilder results = new BatchBuilder(Schema.EMPTY.plus(added), run.conversions(), 1);
                            Rejects rejects = new Rejects(errorCode);
                            run.workspace().checkRunning();
                            try {
                                results.addRow(action.apply(values));
                            } catch (IOException | SamovarException e) {
                                rejects.add(row, "", SamovarException.describe(e));
                            }
                            if (rejects.isEmpty()) {
                                out.emit(batch.slice(row, row + 1).plus(results.take()));
                            } else {
                                out.reject(batch, rejects);
                                // If this row ends the run, the next must not be sent.
                                out.drain();
                            }
                        }
                    }
                })
                .keepingOrder();
    }

    private static Map<String, String> named(List<String> fields, List<String> texts) {
        Map<String, String> named = new HashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            named.put(fields.get(i), texts.get(i));
        }
        return named;
    }
}
