package org.samovar.core.file;

import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words a failure so that it names the user's file and the cause. */
public final class FileErrors {
    private FileErrors() {}

    public static IOException missing(Object file) {
        return new FileNotFoundException("The file " + file + " does not exist.");
    }

    public static IOException folder(Object file) {
        return new IOException(file + " is a folder, where a file was expected.");
    }

    static IOException reading(Object file, Exception cause) {
        return cause instanceof NoSuchFileException ? missing(file) : failure("Cannot read ", file, cause);
    }

    static IOException writing(Object file, Exception cause) {
        return failure("Cannot write ", file, cause);
    }

    static IOException changing(String verb, Object file, Exception cause) {
        return failure("Cannot " + verb + " ", file, cause);
    }

    private static IOException failure(String action, Object file, Exception cause) {
        return new IOException(action + file + ": " + reason(cause), cause);
    }

    private static String reason(Throwable failure) {
        if (failure instanceof EOFException) {
            return "the file is cut short";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        return failure.getCause() != null ? reason(failure.getCause()) : failure.getMessage();
    }
}
