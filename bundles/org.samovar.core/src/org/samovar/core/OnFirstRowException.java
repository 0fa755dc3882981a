package org.samovar.core;

/** A mistake in a step's settings that, as in Kettle, fails the run only if a row reaches that step. */
public class OnFirstRowException extends SamovarException {
    private static final long serialVersionUID = 1L;

    public OnFirstRowException(String message, Throwable cause) {
        super(message, cause);
    }
}
