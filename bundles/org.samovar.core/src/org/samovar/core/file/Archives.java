package org.samovar.core.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.apache.commons.vfs2.FileObject;

/**
 * Lends out mounted archives. A VFS file system serves one reader at a time (a second stream of a tar file ends the
 * first) and never notices that its archive has changed, so each borrower gets a current one to itself.
 */
final class Archives implements Closeable {
    private static final int MAX_IDLE = 4;
    private static final int MAX_CHECKED = 100;

    private final Deque<Mount> idle = new ArrayDeque<>();
    private final Set<Mount> open = new HashSet<>();

    /** By archive, the version that is known to be within the limit. */
    private final Map<String, String> checked = new ConcurrentHashMap<>();

    /** Something to learn of a file. */
    interface Question<T> {
        T ask(FileObject file) throws IOException;
    }

    <T> T ask(ArchiveLocation location, Question<T> question) throws IOException {
        checkOnce(location);
        Mount mount = borrow(location);
        try {
            return question.ask(mount.find(location));
        } catch (IOException | RuntimeException e) {
            throw FileErrors.reading(location, e);
        } finally {
            giveBack(mount);
        }
    }

    InputStream read(ArchiveLocation location) throws IOException {
        long size = location.size();
        Inflation.check(location.archive(), LongStream.of(size));
        Mount mount = borrow(location);
        try {
            return new NamedInput(
                    Inflation.stated(mount.find(location).getContent().getInputStream(), size),
                    location,
                    () -> giveBack(mount));
        } catch (IOException | RuntimeException e) {
            giveBack(mount);
            throw FileErrors.reading(location, e);
        }
    }

    @Override
    public synchronized void close() {
        open.forEach(Mount::unmount);
        open.clear();
        idle.clear();
    }

    private void checkOnce(ArchiveLocation location) throws IOException {
        String key = location.scheme() + ":" + location.archive().uri();
        String version = version(location);
        if (!version.equals(checked.get(key))) {
            location.checkInflation();
            if (checked.size() >= MAX_CHECKED) {
                checked.clear();
            }
            checked.put(key, version);
        }
    }

    private synchronized Mount borrow(ArchiveLocation location) throws IOException {
        String version = version(location);
        for (Mount mount : idle) {
            if (mount.version().equals(version)) {
                idle.remove(mount);
                return mount;
            }
        }
        Mount mount = new Mount(version);
        open.add(mount);
        return mount;
    }

    private synchronized void giveBack(Mount mount) {
        if (open.contains(mount)) {
            idle.addFirst(mount);
        }
        if (idle.size() > MAX_IDLE) {
            Mount oldest = idle.removeLast();
            open.remove(oldest);
            oldest.unmount();
        }
    }

    /** Tells apart the outermost files, and the states of each. */
    private static String version(Location location) throws IOException {
        return location instanceof ArchiveLocation inner
                ? version(inner.archive())
                : location + " " + location.size() + " " + location.lastModified();
    }
}
