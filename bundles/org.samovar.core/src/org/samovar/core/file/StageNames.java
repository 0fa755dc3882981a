package org.samovar.core.file;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Names files that are not for the user's eyes: {@code .samovar-MACHINE-PROCESS-RANDOM.tmp}. The name tells a later run
 * whether the owner is still alive. A lock would tell it too, but takes a file handle for each of thousands of files.
 */
public final class StageNames {
    private static final String PREFIX = ".samovar-";
    private static final String SUFFIX = ".tmp";
    private static final Duration CLOCK_TOLERANCE = Duration.ofMinutes(5);
    private static final Duration LONGEST_RUN = Duration.ofDays(7);

    private StageNames() {}

    public static boolean isStage(String name) {
        return name.startsWith(PREFIX) && name.endsWith(SUFFIX);
    }

    /** For a file that is on its way to a server. */
    public static String onServer() {
        return PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX;
    }

    /** An empty file in the temporary folder, which only this user can read. The caller deletes it. */
    public static Path createPrivate() throws IOException {
        clearAbandoned(temporaryFolder());
        return create(temporaryFolder(), true);
    }

    static Path temporaryFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** Makes an empty file, which only this user can read if it is secret. */
    static Path create(Path folder, boolean secret) throws IOException {
        String random = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path file = folder.resolve(Owner.MACHINE + ProcessHandle.current().pid() + "-" + random + SUFFIX);
        if (secret && hasPermissions(folder)) {
            return Files.createFile(
                    file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        return Files.createFile(file);
    }

    static boolean hasPermissions(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix");
    }

    /** Deletes what killed processes left in a folder, as far as this user may. */
    static void clearAbandoned(Path folder) {
        String[] names = folder.toFile().list();
        for (String name : names == null ? new String[0] : names) {
            if (isStage(name)) {
                File file = new File(folder.toFile(), name);
                if (isAbandoned(name, Instant.ofEpochMilli(file.lastModified()))) {
                    file.delete();
                }
            }
        }
    }

    private static boolean isAbandoned(String name, Instant written) {
        if (!name.startsWith(Owner.MACHINE)) {
            return written.plus(LONGEST_RUN).isBefore(Instant.now());
        }
        try {
            Optional<ProcessHandle> process = ProcessHandle.of(Long.parseLong(name.split("-")[2]));
            // A process that started after the file was written has only inherited the number.
            return process.isEmpty()
                    || process.get().info().startInstant().orElse(written).isAfter(written.plus(CLOCK_TOLERANCE));
        } catch (NumberFormatException _) {
            return false;
        }
    }

    /** Process numbers mean something only on one host, in one container, and where one user sees them. */
    private static final class Owner {
        static final String MACHINE = PREFIX + Integer.toHexString(machine().hashCode()) + "-";

        private Owner() {}

        private static String machine() {
            String user = System.getProperty("user.name");
            try {
                return user
                        + Files.readString(Path.of("/proc/sys/kernel/hostname"))
                        + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"));
            } catch (IOException _) {
                return user + System.getenv("COMPUTERNAME");
            }
        }
    }
}
