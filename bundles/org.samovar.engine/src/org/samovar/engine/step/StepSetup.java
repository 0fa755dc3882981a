package org.samovar.engine.step;

import java.util.function.Supplier;
import org.samovar.engine.sql.Database;

/** What one copy of a step has from the start of its run. */
public interface StepSetup extends StepContext {
    /** One of the connections of a {@link DatabaseStep}. The engine closes it, rolling back what is not committed. */
    Database database(String connection);

    /** The one object with this key in the transformation's run, made on first use. */
    <T> T shared(String key, Class<T> type, Supplier<T> create);
}
