package org.samovar.core.value;

import org.samovar.core.OnFirstRowException;

/** A step names a field that its input lacks.  */
public final class MissingFieldException extends OnFirstRowException {
    private static final long serialVersionUID = 1L;

    public MissingFieldException(String name, Schema schema) {
        super(
                (name.isEmpty() ? "A field's name is blank." : "There is no field '" + name + "'.")
                        + (schema.size() == 0
                                ? " No fields arrive here."
                                : " The fields here are " + schema.names() + "."),
                null);
    }
}
