package org.samovar.core.file;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.vfs2.CacheStrategy;
import org.apache.commons.vfs2.FileObject;
import org.apache.commons.vfs2.FileSelector;
import org.apache.commons.vfs2.FileSystemException;
import org.apache.commons.vfs2.cache.DefaultFilesCache;
import org.apache.commons.vfs2.impl.DefaultFileSystemManager;
import org.apache.commons.vfs2.provider.AbstractVfsComponent;
import org.apache.commons.vfs2.provider.FileReplicator;
import org.apache.commons.vfs2.provider.bzip2.Bzip2FileProvider;
import org.apache.commons.vfs2.provider.gzip.GzipFileProvider;
import org.apache.commons.vfs2.provider.local.DefaultLocalFileProvider;
import org.apache.commons.vfs2.provider.tar.TarFileProvider;
import org.apache.commons.vfs2.provider.zip.ZipFileProvider;

/** One archive, and those inside it, as VFS sees them. */
final class Mount {
    private final DefaultFileSystemManager manager = new DefaultFileSystemManager();
    private final PrivateCopies copies = new PrivateCopies();
    private final String version;
    private File fetched;

    /** The providers are added by hand, since VFS cannot search for them under OSGi. */
    Mount(String version) throws FileSystemException {
        this.version = version;
        manager.addProvider("file", new DefaultLocalFileProvider());
        manager.addProvider(new String[] {"zip", "jar"}, new ZipFileProvider());
        manager.addProvider(new String[] {"tar", "tgz", "tbz2"}, new TarFileProvider());
        manager.addProvider("gz", new GzipFileProvider());
        manager.addProvider("bz2", new Bzip2FileProvider());
        manager.setFilesCache(new DefaultFilesCache());
        manager.setCacheStrategy(CacheStrategy.MANUAL);
        manager.setReplicator(copies);
        manager.init();
    }

    String version() {
        return version;
    }

    FileObject find(Location location) throws IOException {
        if (location instanceof ArchiveLocation inner) {
            FileObject root = manager.createFileSystem(inner.scheme(), find(inner.archive()));
            return root.resolveFile(Addresses.encode(inner.path()));
        }
        return manager.toFileObject(
                location.localPath().isPresent() ? location.localPath().get().toFile() : fetch(location));
    }

    /** The copy keeps the name, from which VFS derives that of a compressed file's content. */
    private File fetch(Location remote) throws IOException {
        if (fetched == null) {
            Path folder = Files.createTempDirectory("samovar");
            Path copy = folder.resolve(remote.name());
            copies.copies.addAll(List.of(copy.toFile(), folder.toFile()));
            try (InputStream in = remote.read()) {
                Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
            }
            fetched = copy.toFile();
        }
        return fetched;
    }

    void unmount() {
        manager.close();
    }

    /** Copies nested archives to files that only this user can read, rather than into a folder that all share. */
    private static final class PrivateCopies extends AbstractVfsComponent implements FileReplicator {
        private final List<File> copies = new ArrayList<>();

        @Override
        public File replicateFile(FileObject file, FileSelector selector) throws FileSystemException {
            try {
                File copy = StageNames.createPrivate().toFile();
                copies.add(copy);
                try (OutputStream out = new FileOutputStream(copy)) {
                    file.getContent().write(out);
                }
                return copy;
            } catch (IOException e) {
                throw new FileSystemException(e);
            }
        }

        @Override
        public void close() {
            copies.forEach(File::delete);
        }
    }
}
