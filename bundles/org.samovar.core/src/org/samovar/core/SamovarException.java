package org.samovar.core;

/** A failure whose message is written for the user. It is shown without a stack trace. */
public class SamovarException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SamovarException(String message) {
        super(message);
    }

    public SamovarException(String message, Throwable cause) {
        super(message, cause);
    }
}
