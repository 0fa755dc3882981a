package org.samovar.engine.schedule;

import java.util.Locale;
import java.util.TimeZone;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.OutputClaims;
import org.samovar.core.variable.Variables;
import org.samovar.engine.RowListener;
import org.samovar.engine.RunOptions;
import org.samovar.engine.Tuning;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.Workspace;

/**
 * What all steps of a run share.
 *
 * @param listener null if nobody listens
 * @param hopSpace holds the rows of hops that overflow
 */
record RunScope(
        Variables variables,
        Conversions conversions,
        FileAccess files,
        OutputClaims claims,
        Log log,
        RowListener listener,
        Tuning tuning,
        MemoryBudget budget,
        Workspace hopSpace,
        Traffic traffic,
        RunLedger ledger) {

    static RunScope of(Variables variables, RunOptions options, FileAccess files, Log log) {
        Conversions conversions = Conversions.of(variables, Locale.getDefault(), TimeZone.getDefault());
        Tuning tuning = options.tuning();
        MemoryBudget budget = new MemoryBudget(tuning.memoryBytes());
        Workspace hopSpace = new Workspace(budget, tuning, conversions, () -> {});
        return new RunScope(
                variables,
                conversions,
                files,
                new OutputClaims(),
                log,
                options.rows(),
                tuning,
                budget,
                hopSpace,
                new Traffic(),
                new RunLedger());
    }

    void warn(String message) {
        log.write(LogLevel.MINIMAL, "Warning: " + message);
    }
}
