package org.samovar.flow;

import java.util.Date;
import java.util.List;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.ConstantField;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Generate rows",
        category = Step.Category.INPUT,
        summary = "Repeats one row a number of times, or at an interval without end.")
@Stored({"fields/field/*=field_*", "fields/field/set_empty_string=set_empty_string"})
public record RowGenerator(
        @Xml("fields/field") List<ConstantField> fields,

        @Expand @Initial("10") @AppliesIf("!neverEnding") @Help("The number of rows.")
        String limit,

        boolean neverEnding,
        @Expand @Initial("5000") @AppliesIf("neverEnding") String intervalInMs,

        @Refers(Refers.To.NEW_FIELD) @Initial("now") @AppliesIf("neverEnding")
        String rowTimeField,

        @Refers(Refers.To.NEW_FIELD) @Initial("FiveSecondsAgo") @AppliesIf("neverEnding")
        String lastTimeField)
        implements StepLogic {

    @Override
    public Plan bind(StepContext step) {
        Conversions conversions = step.conversions();
        Schema schema = Schema.EMPTY;
        for (String name : neverEnding ? List.of(rowTimeField, lastTimeField) : List.<String>of()) {
            schema = name.isEmpty() ? schema : schema.plus(conversions.newField(name, ValueType.DATE));
        }
        Batch constants = Batch.of(1);
        for (ConstantField constant : fields) {
            if (!constant.definition().name().isEmpty()) {
                Field field = constant.definition().field(conversions);
                schema = schema.plus(field);
                constants = constants.plus(constant.read(conversions, field));
            }
        }
        Batch row = constants;
        if (neverEnding) {
            long interval = intervalInMs.isBlank() ? 0 : count("interval", intervalInMs);
            return Plan.pulling(schema, (run, out) -> tick(row, interval, run, out));
        }
        long rows = count("limit", limit);
        return Plan.pulling(schema, (run, out) -> repeat(row, rows, run, out));
    }

    private static void repeat(Batch row, long rows, StepRun run, Source out) {
        awaitInput(run);
        int batchRows = (int) Math.min(rows, run.workspace().tuning().batchRows());
        Batch full = row.select(new int[batchRows], batchRows);
        for (long left = rows; left > 0; left -= batchRows) {
            Batch batch = full.slice(0, (int) Math.min(left, batchRows));
            out.emitLater(() -> batch);
        }
    }

    /** Ends only by the exception with which the engine stops a source. */
    private void tick(Batch row, long interval, StepRun run, Source out) {
        awaitInput(run);
        Date last = null;
        while (true) {
            Date now = new Date();
            out.emit(time(rowTimeField, now).plus(time(lastTimeField, last)).plus(row));
            last = now;
            run.sleep(interval);
        }
    }

    private static Batch time(String field, Date value) {
        return field.isEmpty() ? Batch.of(1) : Batch.of(1, Column.constant(ValueType.DATE, value, 1));
    }

    /** Users draw a hop into this step to hold it back until the first row, or the end, of another. */
    private static void awaitInput(StepRun run) {
        if (run.hasInput()) {
            run.mainInput().next();
        }
    }

    private static long count(String setting, String text) {
        String problem = "The " + setting + " is '" + text + "', but must be a whole number that is not negative.";
        try {
            long count = Long.parseLong(text.strip());
            if (count < 0) {
                throw new SetupException(problem);
            }
            return count;
        } catch (NumberFormatException e) {
            throw new SetupException(problem, e);
        }
    }
}
