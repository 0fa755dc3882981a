package org.samovar.script.kettle;

import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.step.StepRun;

/** One of the transformation's connections. */
public final class DatabaseMeta {
    private final StepRun run;
    private final ConnectionSpec spec;

    DatabaseMeta(StepRun run, String name) {
        this.run = run;
        spec = run.connections().spec(name);
    }

    StepRun run() {
        return run;
    }

    public String getName() {
        return spec.name();
    }

    public String getHostname() {
        return spec.host();
    }

    public String getDatabaseName() {
        return spec.database();
    }

    public String getUsername() {
        return spec.user();
    }
}
