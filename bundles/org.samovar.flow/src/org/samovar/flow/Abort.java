package org.samovar.flow;

import java.util.List;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Shown;

@Step(name = "Abort", category = Step.Category.FLOW, summary = "Ends the run once more than a number of rows arrive.")
public record Abort(
        @Lenient @Initial("0") @Help("This many rows may arrive; the next one ends the run.") @Label("Rows to let pass")
        long rowThreshold,

        @Expand String message,
        @Initial("Y") boolean alwaysLogRows,
        @Initial("ABORT") @Label("Then") Optional<Mode> abortOption,

        @Label("Abort with an error, if no option is chosen") @Default("Y") @Shown(Shown.As.NEVER)
        boolean abortWithError)
        implements StepLogic {

    public enum Mode {
        ABORT_WITH_ERROR,
        ABORT,
        SAFE_STOP
    }

    @Override
    public Plan bind(StepContext step) {
        RowPrinter printer = new RowPrinter(step.input(), step.conversions());
        LogLevel level = alwaysLogRows ? LogLevel.MINIMAL : LogLevel.ROWLEVEL;
        return Plan.sequential(step.input(), run -> new Operator.Sequential() {
            private long count;

            @Override
            public void process(Batch batch, Output out) {
                long allowed = Math.max(0, rowThreshold) - count;
                for (int row = 0;
                        row < Math.min(allowed, batch.size()) && run.log().shows(level);
                        row++) {
                    run.log().write(level, "Seen row nr " + (count + row + 1) + " : " + printer.texts(batch, row));
                }
                count += batch.size();
                if (allowed < 0 || allowed >= batch.size()) {
                    out.emit(batch);
                    return;
                }
                int last = (int) allowed;
                out.emit(mode() == Mode.SAFE_STOP ? batch : batch.slice(0, last + 1));
                abort(count - batch.size() + last + 1, printer.texts(batch, last), run);
            }
        });
    }

    private Mode mode() {
        return abortOption.orElse(abortWithError ? Mode.ABORT_WITH_ERROR : Mode.ABORT);
    }

    private void abort(long number, List<String> row, StepRun run) {
        run.log().write(LogLevel.ERROR, "Row nr " + number + " causing abort : " + row);
        String reason = message.isEmpty() ? "Aborting after having seen " + number + " rows." : message;
        if (mode() == Mode.ABORT_WITH_ERROR) {
            throw new SamovarException(reason);
        }
        run.log().write(LogLevel.ERROR, reason);
        if (mode() == Mode.SAFE_STOP) {
            run.stopSources();
        } else {
            run.stopRun();
        }
    }
}
