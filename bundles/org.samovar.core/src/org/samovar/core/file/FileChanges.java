package org.samovar.core.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/** Makes, copies, moves and deletes files, one at a time. No file is ever left half written. */
public final class FileChanges {
    private final StagedFiles staged;

    /** Writes a file's content. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public FileChanges(OutputClaims claims) {
        staged = new StagedFiles(claims);
    }

    public void write(Location target, boolean append, boolean createFolders, Content content) throws IOException {
        try (OutputStream out = staged.open(target, append, createFolders)) {
            content.writeTo(out);
        } catch (IOException | RuntimeException e) {
            staged.discard();
            throw e;
        }
        staged.publish();
    }

    /** Gives one file that content, and makes its folder. */
    public static void replace(Location target, byte[] content) throws IOException {
        new FileChanges(new OutputClaims(new HashSet<>())).write(target, false, true, out -> out.write(content));
    }

    /** Makes the missing folders above it too. */
    public void createFolder(Location folder) throws IOException {
        if (folder instanceof RemoteLocation remote) {
            remote.createFolder();
            return;
        }
        Path path = pathOf(folder);
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path);
            }
        } catch (FileAlreadyExistsException e) {
            throw new IOException("Cannot create the folder " + folder + ": " + e.getFile() + " is a file.", e);
        } catch (IOException e) {
            throw FileErrors.changing("create", folder, e);
        }
    }

    /** Replaces the target, and makes its folder. */
    public void copy(Location source, Location target) throws IOException {
        requireDistinct(source, target);
        try (InputStream in = source.read()) {
            write(target, false, true, in::transferTo);
        }
    }

    /** Replaces the target, and makes its folder. */
    public void move(Location source, Location target) throws IOException {
        requireDistinct(source, target);
        createFolder(target.parent().orElseThrow());
        if (source instanceof RemoteLocation || target instanceof RemoteLocation) {
            if (!(source instanceof RemoteLocation remote && remote.renameTo(target))) {
                requireOtherFolder(source, target);
                copy(source, target);
                delete(source);
            }
            return;
        }
        try {
            Files.move(pathOf(source), pathOf(target), StandardCopyOption.ATOMIC_MOVE);
        } catch (AtomicMoveNotSupportedException _) {
            copy(source, target);
            setLastModified(target, source.lastModified());
            delete(source);
        } catch (IOException e) {
            throw FileErrors.changing("move " + source + " to", target, e);
        }
    }

    /** One folder can have two addresses, as by two names of a host. Only a file that shows up in both tells. */
    private void requireOtherFolder(Location source, Location target) throws IOException {
        if (!source.name().equalsIgnoreCase(target.name()) || !target.exists()) {
            return;
        }
        Location probe = target.parent().orElseThrow().child(StageNames.onServer());
        write(probe, false, false, _ -> {});
        try {
            if (source.parent().orElseThrow().child(probe.name()).exists()) {
                throw sameFile(source, target);
            }
        } finally {
            delete(probe);
        }
    }

    /** Deletes a file or an empty folder. */
    public void delete(Location file) throws IOException {
        if (file instanceof RemoteLocation remote) {
            remote.delete(false);
            return;
        }
        Path path = pathOf(file);
        try {
            Files.deleteIfExists(path);
        } catch (DirectoryNotEmptyException e) {
            throw new IOException("Cannot delete " + file + ": it is a folder with files in it.", e);
        } catch (IOException e) {
            throw FileErrors.changing("delete", file, e);
        }
    }

    /** Of a link, only the link is deleted. */
    public void deleteTree(Location folder) throws IOException {
        if (folder.parent().isEmpty()) {
            throw new IOException("The root folder is never deleted. Is a variable in the folder's name empty?");
        }
        if (folder instanceof RemoteLocation remote) {
            remote.delete(true);
            return;
        }
        Path path = pathOf(folder);
        try {
            PathUtils.delete(path);
        } catch (IOException e) {
            throw FileErrors.changing("delete", folder, e);
        }
    }

    public void setLastModified(Location file, long milliseconds) throws IOException {
        Files.setLastModifiedTime(pathOf(file), FileTime.fromMillis(milliseconds));
    }

    /** The path of a file that is to be changed. */
    public static Path pathOf(Location file) throws IOException {
        return file.localPath()
                .orElseThrow(() -> new IOException(file
                        + (file instanceof RemoteLocation
                                ? " is on a server, where a local file is needed."
                                : " can only be read.")));
    }

    /** Deleting the source afterwards would lose the file. */
    public static void requireDistinct(Location source, Location target) throws IOException {
        Optional<Path> from = source.localPath();
        if (target instanceof RemoteLocation
                ? source.uri().equals(target.uri())
                : from.isPresent() && target.exists() && Files.isSameFile(from.get(), pathOf(target))) {
            throw sameFile(source, target);
        }
    }

    private static IOException sameFile(Location source, Location target) {
        return new IOException(source + " and " + target + " are the same file.");
    }
}
