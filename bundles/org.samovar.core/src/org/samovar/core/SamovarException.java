package org.samovar.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** A failure whose message is written for the user. It is shown without a stack trace. */
public class SamovarException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SamovarException(String message) {
        super(message);
    }

    public SamovarException(String message, Throwable cause) {
        super(message, cause);
    }

    /** What to tell the user of any failure. */
    public static String describe(Throwable failure) {
        // Libraries wrap the failures of files in exceptions of all kinds.
        if (failure instanceof RuntimeException
                && !(failure instanceof SamovarException)
                && failure.getCause() instanceof IOException cause) {
            return describe(cause);
        }
        if (failure instanceof NoSuchFileException missing && missing.getReason() == null) {
            return missing.getFile() + " does not exist.";
        }
        if (failure instanceof AccessDeniedException denied && denied.getReason() == null) {
            return "Access to " + denied.getFile() + " is denied.";
        }
        if (failure instanceof OutOfMemoryError) {
            return "Java ran out of memory (" + failure.getMessage() + "). Give it more with -Xmx.";
        }
        boolean foreseen = failure instanceof SamovarException || failure instanceof IOException;
        return foreseen && failure.getMessage() != null ? failure.getMessage() : "Unexpected failure: " + failure;
    }
}
