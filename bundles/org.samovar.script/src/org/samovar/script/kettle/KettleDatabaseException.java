package org.samovar.script.kettle;

/** A failure of a database. */
public class KettleDatabaseException extends KettleException {
    private static final long serialVersionUID = 1L;

    public KettleDatabaseException(String message) {
        super(message);
    }

    public KettleDatabaseException(String message, Throwable cause) {
        super(message, cause);
    }
}
