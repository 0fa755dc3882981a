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
 * What all steps of one transformation share in a run. One that is embedded has a scope of its own.
 *
 * @param within the way to an embedded transformation, for messages; blank for the run's own
 * @param hopSpace holds the rows of hops that overflow
 */
record RunScope(
        Invocation invocation,
        String within,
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
        Connections connections,
        boolean transactional,
        RunDatabases databases,
        Journal journal,
        Optional<RunStamp> jobStamp) {
    static RunScope of(Invocation invocation, TopRun top, Taps taps, Log log, Optional<RunStamp> jobStamp)
            throws IOException {
        Variables variables = StartVariables.of(invocation);
        Conversions conversions = Conversions.of(variables, Locale.getDefault(), TimeZone.getDefault());
        Transformation model = (Transformation) invocation.file().model();
        Connections connections = top.connections(invocation.file(), variables);
        Journal journal = new Journal(model, variables, top, connections, log);
        return new RunScope(
                invocation,
                "",
                top,
                taps,
                variables,
                conversions,
                top.newClaims(),
                journal.log(),
                top.host().clock().millis(),
                new Workspace(top.budget(), top.host().tuning(), conversions, () -> {}),
                new Traffic(),
                new RunLedger(),
                connections,
                model.isTransactional() || !top.host().publishes(),
                new RunDatabases(),
                journal,
                jobStamp);
    }

    /** The scope of the transformation that a step embeds. */
    RunScope embedding(Invocation child, String step) throws IOException {
        Variables own = StartVariables.of(child);
        return new RunScope(
                child,
                within + "In " + child.file().location().name() + ", called by '" + step + "': ",
                top,
                Taps.NONE,
                own,
                Conversions.of(own, Locale.getDefault(), TimeZone.getDefault()),
                claims,
                log,
                startedAtMillis,
                hopSpace,
                traffic,
                ledger.forChild(),
                top.connections(child.file(), own),
                transactional || ((Transformation) child.file().model()).isTransactional(),
                databases,
                journal,
                jobStamp);
    }

    Tuning tuning() {
        return top.host().tuning();
    }
}
