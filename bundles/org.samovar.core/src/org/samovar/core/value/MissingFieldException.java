package org.samovar.core.value;

import java.util.List;
import org.samovar.core.OnFirstRowException;

/** A step names a field that its input lacks.  */
public final class MissingFieldException extends OnFirstRowException {
    private static final long serialVersionUID = 1L;

    private final String name;
    private final String[] present;

    public MissingFieldException(String name, Schema schema) {
        super(
                (name.isEmpty() ? "A field's name is blank." : "There is no field '" + name + "'.")
                        + (schema.size() == 0
                                ? " No fields arrive here."
                                : " The fields here are " + schema.names() + "."),
                null);
        this.name = name;
        present = schema.names().toArray(String[]::new);
    }

    public String name() {
        return name;
    }

    /** The names of the fields that are there. */
    public List<String> present() {
        return List.of(present);
    }
}
