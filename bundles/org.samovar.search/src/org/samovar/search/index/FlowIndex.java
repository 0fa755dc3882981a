package org.samovar.search.index;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.samovar.engine.FlowKind;

/**
 * The facts of all transformations and jobs below some folders. Each call compares them with the disk and reads what
 * has changed, so a change that nobody has announced counts too.
 */
public final class FlowIndex {
    private final Map<Path, Known> known = new ConcurrentHashMap<>();

    private record Version(FileTime modified, long size, Object key) {}

    private record Known(Version version, Facts facts) {}

    public static boolean isFlowName(String file) {
        String name = file.toLowerCase(Locale.ROOT);
        return Stream.of(FlowKind.values()).anyMatch(kind -> name.endsWith(kind.extension()));
    }

    /** For a change that might have left the file's size and time as they were. It never waits. */
    public void forget(Path file) {
        known.remove(file);
    }

    /** A file or folder that cannot be read is among them, with its problem. */
    public synchronized List<Facts> current(Collection<Path> roots) {
        Listing listing = new Listing();
        for (Path root : roots) {
            try {
                Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, listing.from(root));
            } catch (IOException e) {
                listing.failures.add(Facts.unreadable(root, e));
            }
        }
        known.keySet().retainAll(listing.files.keySet());
        return Stream.concat(
                        listing.files.entrySet().parallelStream().map(file -> factsOf(file.getKey(), file.getValue())),
                        listing.failures.stream())
                .toList();
    }

    private Facts factsOf(Path file, Version version) {
        Known before = known.get(file);
        if (before != null && before.version.equals(version)) {
            return before.facts;
        }
        try {
            Facts facts = Facts.of(file, Files.readAllBytes(file));
            known.put(file, new Known(version, facts));
            return facts;
        } catch (IOException e) {
            return Facts.unreadable(file, e);
        }
    }

    private static final class Listing extends SimpleFileVisitor<Path> {
        private final Map<Path, Version> files = new HashMap<>();
        private final List<Facts> failures = new ArrayList<>();
        private Path root;

        Listing from(Path folder) {
            root = folder;
            return this;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(root) && folder.getFileName().toString().startsWith(".")
                    ? FileVisitResult.SKIP_SUBTREE
                    : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && isFlowName(file.toString())) {
                files.put(file, new Version(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (!(failure instanceof NoSuchFileException || failure instanceof FileSystemLoopException)) {
                failures.add(Facts.unreadable(file, failure));
            }
            return FileVisitResult.CONTINUE;
        }
    }
}
