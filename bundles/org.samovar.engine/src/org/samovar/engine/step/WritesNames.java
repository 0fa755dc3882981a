package org.samovar.engine.step;

/** A step that hands the names of its input fields to the outside, as in a header. Renaming a field minds that. */
public interface WritesNames extends StepLogic {
    default boolean writesName(String field) {
        return true;
    }
}
