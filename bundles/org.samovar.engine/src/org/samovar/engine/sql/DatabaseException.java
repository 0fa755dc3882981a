package org.samovar.engine.sql;

import java.io.IOException;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import org.samovar.core.SamovarException;

/** What a database refused, in its own words. */
public final class DatabaseException extends SamovarException {
    private static final long serialVersionUID = 1L;
    private final boolean fatal;

    DatabaseException(String message, SQLException cause, boolean fatal) {
        super(message, cause);
        this.fatal = fatal;
    }

    /** Whether the connection or its transaction is lost, so that no row may be blamed and no work may go on. */
    public static boolean isFatal(Exception failure) {
        return failure instanceof DatabaseException refusal && refusal.fatal;
    }

    /** A batch's own message may repeat the whole statement; the next one is the server's. */
    static String reason(SQLException failure) {
        boolean wraps = failure instanceof BatchUpdateException && failure.getNextException() != null;
        String message = String.valueOf((wraps ? failure.getNextException() : failure).getMessage());
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        boolean network = root instanceof IOException && !message.contains(String.valueOf(root.getMessage()));
        // MySQL's driver appends a stack trace.
        return message.replaceFirst("(?s)(Nested Stack Trace:|\\*\\* BEGIN NESTED).*", "")
                        .strip()
                        .replaceAll("\\s*\\n\\s*", " ")
                + (network ? " (" + root.getMessage() + ")" : "");
    }

    public DatabaseException adding(String more) {
        return new DatabaseException(getMessage() + more, (SQLException) getCause(), fatal);
    }
}
