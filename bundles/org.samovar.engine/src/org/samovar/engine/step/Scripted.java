package org.samovar.engine.step;

import java.util.List;
import java.util.Optional;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;

/** A step or job entry that holds code, for which an editor offers completion, checks and a test run. */
public interface Scripted {
    /**
     * Code that is being typed.
     *
     * @param position that of the script or expression which it is to replace; the list's size for a new one
     * @param input empty if the fields cannot be told without a run
     */
    record Draft(String code, int position, Optional<Schema> input, ClassLoader libraries) {}

    /** Throws the draft's first {@link ScriptMistake}. It runs none of the code. */
    void check(Draft draft);

    /** The functions at hand, each with its parameters, such as {@code lpad(text, filler, size)}. */
    default List<String> functions() {
        return List.of();
    }

    /** The other names that the code is given, apart from fields. */
    default List<String> givenNames() {
        return List.of();
    }

    /** The fields that the code at that position can read. */
    default Schema readable(Schema input, int position) {
        return input;
    }

    /** The code that reads a field. */
    default String reading(Field field) {
        return field.name();
    }
}
