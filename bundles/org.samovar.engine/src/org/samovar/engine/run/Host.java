package org.samovar.engine.run;

import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.samovar.engine.Debugger;
import org.samovar.engine.Repository;
import org.samovar.engine.RunListener;
import org.samovar.engine.Timekeeper;
import org.samovar.engine.Tuning;

/** What the caller of the engine supplies to a top-level run and all that it starts. */
public record Host(
        Map<String, DataSource> dataSources,
        Optional<Repository> repository,
        Optional<RunListener> listener,
        Optional<Reservoirs> samples,
        Optional<Debugger> debugger,
        Timekeeper clock,
        Tuning tuning,
        boolean publishes) {}
