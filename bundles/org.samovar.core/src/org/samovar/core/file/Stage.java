package org.samovar.core.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** What one step has written for one target, in a file beside that target. */
final class Stage {
    private final StagedFiles owner;
    private final OutputClaims claims;
    private final Path target;
    private final Path file;
    private volatile Path replacedAs;
    private volatile boolean pending = true;
    private boolean claimed;
    private long headerBytes;
    private IOException failure;
    private Set<PosixFilePermission> permissions;

    /** The target is a real path: it holds no symbolic link. */
    Stage(StagedFiles owner, OutputClaims claims, Path target) throws IOException {
        this.owner = owner;
        this.claims = claims;
        this.target = target;
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new IOException("the file is read-only");
        }
        Publishing.mend(target);
        boolean beside = !exists || Files.isWritable(target.getParent());
        file = claims.createStage(beside ? target.getParent() : StageNames.temporaryFolder(), exists);
        // The system chooses the permissions of a new file. They are held back until it is published.
        if (!exists && StageNames.hasPermissions(file)) {
            permissions = Files.getPosixFilePermissions(file);
            setPermissions(PosixFilePermissions.fromString("rw-------"));
        }
    }

    private void setPermissions(Set<PosixFilePermission> wanted) {
        try {
            Files.setPosixFilePermissions(file, wanted);
        } catch (IOException _) {
            // Some file systems give all files the same, and refuse a change.
            permissions = null;
        }
    }

    StagedFiles owner() {
        return owner;
    }

    Path target() {
        return target;
    }

    boolean replaces() {
        return replacedAs != null;
    }

    boolean isPending() {
        return pending;
    }

    /** A step that starts the target anew under a second name does not know that it drops what it wrote. */
    OutputStream open(Path name, boolean append) throws IOException {
        if (!append) {
            if (replacedAs != null && !replacedAs.equals(name)) {
                throw new IOException("through a link it is the same file as " + replacedAs + ", which is written too");
            }
            replacedAs = name;
            claimed = false;
        }
        StandardOpenOption mode = append ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING;
        return new Content(Files.newOutputStream(file, StandardOpenOption.WRITE, mode));
    }

    void endHeader() throws IOException {
        headerBytes = Files.size(file);
    }

    long size() throws IOException {
        long kept = replaces() ? 0 : target.toFile().length();
        return Files.size(file) + (kept == 0 ? 0 : kept - headerBytes);
    }

    void publish() throws IOException {
        if (failure != null) {
            throw failure;
        }
        if (permissions != null) {
            setPermissions(permissions);
        }
        if (!replaces()) {
            Publishing.append(file, headerBytes, target);
        } else if (claimed || !claims.isWrittenByOthers(this)) {
            Publishing.replace(file, target);
        }
    }

    void delete() {
        pending = false;
        file.toFile().delete();
    }

    /** Claims the target at the first byte, and keeps a file with a hole in it from being published. */
    private final class Content extends NamedOutput {
        Content(OutputStream out) {
            super(out, target);
        }

        @Override
        void beforeWrite() throws IOException {
            if (!claimed) {
                claims.claim(Stage.this);
                claimed = true;
            }
        }

        @Override
        IOException failed(IOException cause) {
            failure = cause;
            return super.failed(cause);
        }
    }
}
