package org.samovar.engine.step;

/** A step that looks for fields' names in a way that no setting with {@code Refers} shows. Renaming a field minds that. */
public interface SeeksNames extends StepLogic {
    /** Whether it holds the names of its new fields against the header of its source. */
    default boolean seeksHeader() {
        return false;
    }

    /** Whether one of its texts has the name, such as a path. */
    default boolean seeks(String field) {
        return false;
    }
}
