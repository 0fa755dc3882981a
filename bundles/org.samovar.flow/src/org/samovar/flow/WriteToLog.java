package org.samovar.flow;

import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(name = "Write to log", category = Step.Category.UTILITY, summary = "Logs a message and fields for each row.")
@Stored("fields/field/name=field_name")
public record WriteToLog(
        @Xml("loglevel") @Default("log_level_basic") Level logLevel,
        @Xml("displayHeader") @Initial("Y") boolean printFieldNames,
        @Xml("limitRows") boolean limitRows,

        @Xml("limitRowsNumber") @Default("5") @Lenient @AppliesIf("limitRows")
        int rowLimit,

        @Xml("logmessage") @Expand @Shown(Shown.As.LINES) String message,
        @Xml("fields/field") List<LoggedField> fields)
        implements StepLogic {

    /** If none is listed, all are logged. */
    public record LoggedField(@Refers(Refers.To.INPUT_FIELD) String name) {}

    public enum Level {
        @Spelling("log_level_nothing")
        NOTHING,
        @Spelling("log_level_error")
        ERROR,
        @Spelling("log_level_minimal")
        MINIMAL,
        @Spelling("log_level_basic")
        BASIC,
        @Spelling("log_level_detailed")
        DETAILED,
        @Spelling("log_level_debug")
        DEBUG,
        @Spelling("log_level_rowlevel")
        ROWLEVEL
    }

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int[] indexes = new int[fields.isEmpty() ? input.size() : fields.size()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = fields.isEmpty() ? i : input.indexOf(fields.get(i).name());
        }
        Schema logged = input.project(indexes);
        RowPrinter printer = new RowPrinter(logged, step.conversions());
        LogLevel level = LogLevel.valueOf(logLevel.name());
        // Kettle checks the limit after it has logged a row.
        long limit = limitRows ? Math.max(1, rowLimit) : Long.MAX_VALUE;
        return Plan.sequential(input, run -> new Operator.Sequential() {
            private long count;

            @Override
            public void process(Batch batch, Output out) {
                for (int row = 0;
                        row < batch.size() && count < limit && run.log().shows(level);
                        row++) {
                    run.log().write(level, entry(++count, logged, printer.texts(batch.project(indexes), row)));
                }
                out.emit(batch);
            }
        });
    }

    private String entry(long number, Schema logged, List<String> values) {
        StringBuilder entry = new StringBuilder("\n------------> Linenr " + number + "-".repeat(30) + "\n");
        entry.append(message.isEmpty() ? "" : message + "\n\n");
        for (int i = 0; i < values.size(); i++) {
            entry.append(printFieldNames ? logged.field(i).name() + " = " : "");
            entry.append(values.get(i)).append('\n');
        }
        return entry.append('\n').append("=".repeat(20)).toString();
    }
}
