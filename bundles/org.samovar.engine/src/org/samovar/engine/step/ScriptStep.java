package org.samovar.engine.step;

import java.util.List;

/** A step that holds a script, for which an editor offers completion and a test run. */
public interface ScriptStep extends StepLogic {
    /** The functions at hand, each with its parameters, such as {@code lpad(text, filler, size)}. */
    default List<String> functions() {
        return List.of();
    }

    /** The variables that the script declares, and that could become fields. */
    default List<String> declaredVariables() {
        return List.of();
    }
}
