package org.samovar.script.kettle;

/** A failure of a step. */
public class KettleStepException extends KettleException {
    private static final long serialVersionUID = 1L;

    public KettleStepException(String message) {
        super(message);
    }

    public KettleStepException(Throwable cause) {
        super(cause);
    }

    public KettleStepException(String message, Throwable cause) {
        super(message, cause);
    }
}
