package org.samovar.core.file;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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

/** One local archive, and those inside it, as VFS sees them. */
final class Mount {
    private final DefaultFileSystemManager manager = new DefaultFileSystemManager();
    private final String version;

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
        manager.setReplicator(new PrivateCopies());
        manager.init();
    }

    String version() {
        return version;
    }

    FileObject find(Location location) throws FileSystemException {
        if (location instanceof ArchiveLocation inner) {
            FileObject root = manager.createFileSystem(inner.scheme(), find(inner.archive()));
            return root.resolveFile(Addresses.encode(inner.path()));
        }
        return manager.toFileObject(location.localPath().orElseThrow().toFile());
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
                StageNames.clearAbandoned(StageNames.temporaryFolder());
                File copy =
                        StageNames.create(StageNames.temporaryFolder(), true).toFile();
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
