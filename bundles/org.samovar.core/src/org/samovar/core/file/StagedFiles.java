package org.samovar.core.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The output files of one copy of a step. No target changes before {@link #publish}. */
public final class StagedFiles implements OutputFiles {
    private static final int MAX_LINKS = 40;

    private final OutputClaims claims;
    private final Map<Path, Stage> stages = new LinkedHashMap<>();
    private final Map<String, RemoteStage> remoteStages = new LinkedHashMap<>();

    /** All steps of a transformation's run share the claims. */
    public StagedFiles(OutputClaims claims) {
        this.claims = claims;
    }

    @Override
    public synchronized OutputStream open(Location target, boolean append, boolean createFolders) throws IOException {
        if (target instanceof RemoteLocation remote) {
            if (!remoteStages.containsKey(remote.uri())) {
                remoteStages.put(remote.uri(), new RemoteStage(claims, remote, createFolders));
            }
            return remoteStages.get(remote.uri()).open(append);
        }
        Path path = pathOf(target);
        if (Files.isDirectory(path)) {
            throw FileErrors.folder(target);
        }
        try {
            return Devices.isDevice(path)
                    ? Devices.open(path)
                    : stage(path, createFolders).open(path, append);
        } catch (IOException e) {
            throw FileErrors.writing(target, e);
        }
    }

    @Override
    public synchronized void endHeader(Location target) throws IOException {
        if (target instanceof RemoteLocation) {
            if (remoteStages.containsKey(target.uri())) {
                remoteStages.get(target.uri()).endHeader();
            }
            return;
        }
        Stage stage = stages.get(realPath(pathOf(target)));
        if (stage != null) {
            stage.endHeader();
        }
    }

    @Override
    public synchronized long size(Location target) throws IOException {
        if (target instanceof RemoteLocation) {
            RemoteStage stage = remoteStages.get(target.uri());
            return stage == null ? RemoteStage.sizeOf(target) : stage.size();
        }
        Path path = pathOf(target);
        if (Devices.isDevice(path)) {
            return 0;
        }
        Stage stage = stages.get(realPath(path));
        return stage == null ? path.toFile().length() : stage.size();
    }

    /**
     * Publishes the files in the order they were opened, but first those on servers, which fail more often. If one fails, it
     * and the rest are discarded.
     */
    public synchronized void publish() throws IOException {
        try {
            for (RemoteStage stage : remoteStages.values()) {
                stage.publish();
            }
        } catch (IOException | RuntimeException e) {
            discard();
            throw e;
        }
        remoteStages.clear();
        for (Stage stage : stages.values()) {
            try {
                stage.publish();
                stage.delete();
            } catch (IOException e) {
                discard();
                throw FileErrors.writing(stage.target(), e);
            }
        }
        stages.clear();
    }

    /** Deletes what is not published, and the folders that were made for it. */
    public synchronized void discard() {
        for (RemoteStage stage : remoteStages.values()) {
            stage.delete();
        }
        remoteStages.clear();
        for (Stage stage : stages.values()) {
            stage.delete();
        }
        stages.clear();
        claims.removeEmptyFolders();
    }

    private Stage stage(Path path, boolean createFolders) throws IOException {
        // No other step may remove the new folder while it is still empty.
        synchronized (claims) {
            if (createFolders) {
                claims.makeFolder(path.getParent());
            } else if (!Files.isDirectory(path.getParent())) {
                throw new IOException("the folder " + path.getParent() + " does not exist");
            }
            Path real = realPath(path);
            Stage stage = stages.get(real);
            if (stage == null) {
                stage = new Stage(this, claims, real);
                stages.put(real, stage);
            }
            return stage;
        }
    }

    private static Path pathOf(Location target) throws IOException {
        if (target.localPath().isEmpty()) {
            throw new IOException("Cannot write " + target
                    + (target instanceof ArchiveLocation
                            ? ": files inside archives can only be read. To compress output, use the step's own setting."
                            : ": it can only be read."));
        }
        return target.localPath().get();
    }

    /** Follows symbolic links, also to a file that does not exist yet. */
    private static Path realPath(Path path) throws IOException {
        Path file = path;
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MAX_LINKS) {
                throw new IOException(path + " is a symbolic link that leads in a circle");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        Path folder = file.getParent();
        return Files.isDirectory(folder) ? folder.toRealPath().resolve(file.getFileName()) : file;
    }
}
