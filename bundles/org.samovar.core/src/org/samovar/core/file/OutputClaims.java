package org.samovar.core.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What the {@link StagedFiles} of one transformation's run know of each other: who writes which target, so that no step
 * overwrites another's rows, and which folders they made.
 */
public final class OutputClaims {
    static final String CLASH = "another step, or another copy of this one, writes the same file, and one would"
            + " overwrite the other's rows. Give each its own file, or let all of them append.";

    private final Map<Path, List<Stage>> writers = new HashMap<>();
    private final Map<String, Set<RemoteStage>> remoteWriters = new ConcurrentHashMap<>();
    private final Set<Path> clearedFolders;
    private final Deque<Path> madeFolders = new ArrayDeque<>();

    /** Runs may share the set of the folders that were cleared of what crashed runs left, if it is thread-safe. */
    public OutputClaims(Set<Path> clearedFolders) {
        this.clearedFolders = clearedFolders;
    }

    /** Called before a stage's first byte. Appending is safe beside other appending, and after what is published. */
    synchronized void claim(Stage stage) throws IOException {
        List<Stage> others = writers.get(stage.target());
        if (others == null) {
            others = new ArrayList<>();
            writers.put(stage.target(), others);
        }
        for (Stage other : others) {
            if (other.owner() != stage.owner() && (stage.replaces() || other.replaces() && other.isPending())) {
                throw new IOException(CLASH);
            }
        }
        others.add(stage);
    }

    /** The stages that have written for a file on a server. They take turns by locking the set. */
    Set<RemoteStage> writersOf(RemoteLocation target) {
        return remoteWriters.computeIfAbsent(target.uri(), _ -> new HashSet<>());
    }

    synchronized boolean isWrittenByOthers(Stage stage) {
        for (Stage other : writers.getOrDefault(stage.target(), List.of())) {
            if (other.owner() != stage.owner()) {
                return true;
            }
        }
        return false;
    }

    /** Makes a file to stage output in. The first in a folder clears what killed processes left there. */
    synchronized Path createStage(Path folder, boolean secret) throws IOException {
        if (clearedFolders.add(folder)) {
            StageNames.clearAbandoned(folder);
        }
        return StageNames.create(folder, secret);
    }

    synchronized void makeFolder(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        if (Files.exists(folder) || folder.getParent() == null) {
            throw new IOException(folder + " is not a folder");
        }
        makeFolder(folder.getParent());
        Files.createDirectories(folder);
        madeFolders.addFirst(folder);
    }

    /** A folder that holds anything, such as another step's output, stays. */
    synchronized void removeEmptyFolders() {
        for (Path folder : madeFolders) {
            folder.toFile().delete();
        }
    }
}
