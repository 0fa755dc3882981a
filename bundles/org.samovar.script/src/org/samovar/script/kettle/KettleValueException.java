package org.samovar.script.kettle;

/** A value that cannot be converted. */
public class KettleValueException extends KettleException {
    private static final long serialVersionUID = 1L;

    public KettleValueException(String message) {
        super(message);
    }

    public KettleValueException(String message, Throwable cause) {
        super(message, cause);
    }
}
