package org.samovar.engine.step;

import java.util.List;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;

/** A step whose script's variables can become fields. */
public interface VariableFinder {
    /** Each with the type that it is likely to have. */
    List<Field> findVariables(Schema input);
}
