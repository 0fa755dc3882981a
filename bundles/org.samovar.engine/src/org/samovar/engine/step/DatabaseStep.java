package org.samovar.engine.step;

import java.util.List;
import java.util.Optional;

/** A step that uses databases. All steps' connections are opened before any step starts, or the run is refused. */
public interface DatabaseStep extends StepLogic {
    /** The name of its connection. */
    String connection();

    default List<String> connections() {
        return List.of(connection());
    }

    /** What it does to tables as rows pass. In a transactional run, steps whose uses clash go row by row. */
    default Optional<TableUse> use() {
        return Optional.empty();
    }

    /** Called once all connections are open, before any step starts. A failure refuses the run. */
    default void beforeRows(StepSetup step) {}
}
