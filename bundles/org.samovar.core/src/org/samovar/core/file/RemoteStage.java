package org.samovar.core.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;

/** What one step has written for a file on a server, in a local file. */
final class RemoteStage {
    private final RemoteLocation target;
    private final boolean createFolders;
    private final Set<RemoteStage> writers;
    private final Path file;
    private final long sizeBefore;
    private volatile boolean replaces;
    private volatile boolean pending = true;
    private boolean claimed;
    private long headerBytes;
    private IOException failure;

    /** Looks at the server now, so that a wrong address shows before the work is done. */
    RemoteStage(OutputClaims claims, RemoteLocation target, boolean createFolders) throws IOException {
        this.target = target;
        this.createFolders = createFolders;
        if (target.isFolder()) {
            throw FileErrors.folder(target);
        }
        Location folder = target.parent().orElseThrow();
        if (!createFolders && !folder.isFolder()) {
            throw new IOException("Cannot write " + target + ": the folder " + folder + " does not exist");
        }
        sizeBefore = sizeOf(target);
        writers = claims.writersOf(target);
        file = claims.createStage(StageNames.temporaryFolder(), true);
    }

    static long sizeOf(Location target) throws IOException {
        return target.exists() ? target.size() : 0;
    }

    OutputStream open(boolean append) throws IOException {
        if (!append) {
            replaces = true;
            claimed = false;
        }
        StandardOpenOption mode = append ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING;
        return new NamedOutput(Files.newOutputStream(file, StandardOpenOption.WRITE, mode), target) {
            @Override
            void beforeWrite() throws IOException {
                if (!claimed) {
                    claim();
                }
            }

            @Override
            IOException failed(IOException cause) {
                failure = super.failed(cause);
                return failure;
            }
        };
    }

    void endHeader() throws IOException {
        headerBytes = Files.size(file);
    }

    long size() throws IOException {
        return Files.size(file) + (replaces || sizeBefore == 0 ? 0 : sizeBefore - headerBytes);
    }

    /** Appending sends the old content again, since a server cannot take back half of what was added. */
    void publish() throws IOException {
        if (failure != null) {
            throw failure;
        }
        if (createFolders) {
            ((RemoteLocation) target.parent().orElseThrow()).createFolder();
        }
        synchronized (writers) {
            try (InputStream added = Files.newInputStream(file)) {
                if (!replaces && sizeOf(target) > 0) {
                    added.skipNBytes(headerBytes);
                    append(added);
                } else if (!replaces || claimed || writers.stream().allMatch(this::equals)) {
                    target.replace(added);
                }
            }
        }
        delete();
    }

    void delete() {
        pending = false;
        file.toFile().delete();
    }

    private void append(InputStream added) throws IOException {
        try (InputStream old = target.read()) {
            target.replace(new SequenceInputStream(old, added));
        }
    }

    private void claim() throws IOException {
        synchronized (writers) {
            if (writers.stream().anyMatch(other -> other != this && (replaces || other.replaces && other.pending))) {
                throw new IOException(OutputClaims.CLASH);
            }
            writers.add(this);
        }
        claimed = true;
    }
}
