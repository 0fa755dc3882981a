package org.samovar.engine.run;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.engine.Result;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.Log;
import org.samovar.model.Flow;
import org.samovar.model.LogField;
import org.samovar.model.LogTable;
import org.samovar.model.Transformation;

/** What the engine takes from a file's log table settings. */
public final class LogTables {
    private LogTables() {}

    public static void warnOfUnwritten(Flow model, Log log) {
        List<LogTable> tables = model instanceof Transformation steps
                ? Arrays.asList(model.getChannelLog(), steps.getPerformanceLog(), steps.getMetricsLog())
                : Collections.singletonList(model.getChannelLog());
        for (LogTable table : tables) {
            if (table != null
                    && !table.getConnection().isEmpty()
                    && !table.getTable().isEmpty()) {
                log.warn("The log table " + table.getTable()
                        + " is not written: channel, performance and metrics logs are not supported.");
            }
        }
    }

    /** As in Kettle, a transformation's result counts the lines of the steps that its log table names. */
    public static Map<Result.Lines, String> countedSteps(Flow model) {
        Map<Result.Lines, String> steps = new HashMap<>();
        for (LogField field : model.getRunLog() == null
                ? List.<LogField>of()
                : model.getRunLog().getFields()) {
            for (Result.Lines kind : Result.Lines.values()) {
                if (!field.getSubject().isEmpty() && field.getId().equals("LINES_" + kind)) {
                    steps.put(kind, field.getSubject());
                }
            }
        }
        return steps;
    }

    public static Map<Result.Lines, Long> lines(Map<Result.Lines, String> countedSteps, List<StepCounters> counters) {
        Map<Result.Lines, Long> lines = new HashMap<>();
        countedSteps.forEach((kind, step) -> {
            for (StepCounters copy : counters) {
                lines.merge(kind, copy.step().equals(step) ? count(copy, kind) : 0, Long::sum);
            }
        });
        return lines;
    }

    public static long count(StepCounters step, Result.Lines kind) {
        return switch (kind) {
            case INPUT -> step.input();
            case OUTPUT -> step.output();
            case READ -> step.read();
            case WRITTEN -> step.written();
            case UPDATED -> step.updated();
            case REJECTED -> step.rejected();
            case DELETED -> 0;
        };
    }
}
