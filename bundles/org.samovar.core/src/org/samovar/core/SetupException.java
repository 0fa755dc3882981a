package org.samovar.core;

/** A failure that Kettle reports while a step starts, such as a bad constant. Pan exits with 3 rather than 1. */
public class SetupException extends SamovarException {
    private static final long serialVersionUID = 1L;

    public SetupException(String message) {
        super(message);
    }

    public SetupException(String message, Throwable cause) {
        super(message, cause);
    }
}
