package org.samovar.engine.schedule;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.OutputClaims;
import org.samovar.core.variable.Variables;
import org.samovar.engine.Invocation;
import org.samovar.engine.RunStamp;
import org.samovar.engine.Tuning;
import org.samovar.engine.journal.Journal;
import org.samovar.engine.log.Log;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.run.StartVariables;
import org.samovar.engine.run.Taps;
import org.samovar.engine.run.TopRun;
import org.samovar.engine.sql.Connections;
import org.samovar.model.Transformation;

/**
 * What all steps of a run share.
 *
 * @param hopSpace holds the rows of hops that overflow
 */
record RunScope(
        Invocation invocation,
        TopRun top,
        Taps taps,
        Variables variables,
        Conversions conversions,
        OutputClaims claims,
        Log log,
        long startedAtMillis,
        Workspace hopSpace,
        Traffic traffic,
        RunLedger ledger,
        RunDatabases databases,
        Journal journal,
        Optional<RunStamp> jobStamp) {
    static RunScope of(Invocation invocation, TopRun top, Taps taps, Log log, Optional<RunStamp> jobStamp)
            throws IOException {
        Variables variables = StartVariables.of(invocation);
        Conversions conversions = Conversions.of(variables, Locale.getDefault(), TimeZone.getDefault());
        Workspace hopSpace = new Workspace(top.budget(), top.host().tuning(), conversions, () -> {});
        long now = top.host().clock().millis();
        Transformation model = (Transformation) invocation.file().model();
        Connections connections = top.connections(invocation.file(), variables);
        RunDatabases databases = new RunDatabases(
                connections, conversions, model.isTransactional() || !top.host().publishes());
        Journal journal = new Journal(model, variables, top, name -> connections.open(name, conversions), log);
        return new RunScope(
                invocation,
                top,
                taps,
                variables,
                conversions,
                top.newClaims(),
                journal.log(),
                now,
                hopSpace,
                new Traffic(),
                new RunLedger(),
                databases,
                journal,
                jobStamp);
    }

    Tuning tuning() {
        return top.host().tuning();
    }
}
