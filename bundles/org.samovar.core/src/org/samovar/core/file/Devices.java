package org.samovar.core.file;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Pipes and devices, which cannot be staged. */
final class Devices {
    private Devices() {}

    /** A descriptor counts even if the shell has pointed it at a regular file. */
    static boolean isDevice(Path path) {
        return standardStream(path) != null
                || path.startsWith("/dev/fd")
                || path.startsWith("/proc/self/fd")
                || Files.exists(path) && !Files.isRegularFile(path);
    }

    static OutputStream open(Path path) throws IOException {
        FileDescriptor standard = standardStream(path);
        if (standard == null) {
            return new NamedOutput(Files.newOutputStream(path, StandardOpenOption.APPEND), path);
        }
        // Opened anew, a redirected stream would have a position of its own, and the log would overwrite the rows.
        return new NamedOutput(new FileOutputStream(standard), path) {
            @Override
            public void close() {
                // The stream belongs to the process.
            }
        };
    }

    private static FileDescriptor standardStream(Path path) {
        return switch (path.toString()) {
            case "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1" -> FileDescriptor.out;
            case "/dev/stderr", "/dev/fd/2", "/proc/self/fd/2" -> FileDescriptor.err;
            default -> null;
        };
    }
}
