package org.samovar.script.kettle;

/** What users' classes throw. */
public class KettleException extends Exception {
    private static final long serialVersionUID = 1L;

    public KettleException(String message) {
        super(message);
    }

    public KettleException(Throwable cause) {
        super(cause);
    }

    public KettleException(String message, Throwable cause) {
        super(message + " " + cause, cause);
    }
}
