package org.samovar.core.file;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** Brings a staged file's content into its target. */
final class Publishing {
    /** A file lock keeps other processes out, but not this one's other threads. */
    private static final Object IN_PLACE = new Object();

    private Publishing() {}

    static void replace(Path stage, Path target) throws IOException {
        if (!Files.exists(target)) {
            Files.move(stage, target, StandardCopyOption.ATOMIC_MOVE);
        } else if (!renamedOver(stage, target)) {
            overwrite(stage, target);
        }
    }

    /** Leaves out the stage's first bytes unless the target is empty. */
    static void append(Path stage, long headerBytes, Path target) throws IOException {
        if (!Files.exists(target) && linked(stage, target)) {
            return;
        }
        mend(target);
        synchronized (IN_PLACE) {
            try (FileOutputStream out = new FileOutputStream(target.toFile(), true)) {
                out.getChannel().lock();
                long before = out.getChannel().size();
                long from = before == 0 ? 0 : headerBytes;
                long to = Files.size(stage);
                boolean noted = stage.getParent().equals(target.getParent()) && !Files.exists(AppendNote.of(target));
                Path content = noted ? AppendNote.make(stage, from, target, before) : stage;
                try {
                    extend(out, content, from, to);
                } finally {
                    Files.deleteIfExists(content);
                }
            }
        }
    }

    /** Takes back an append that a crash has left half done. */
    static void mend(Path target) throws IOException {
        if (Files.exists(AppendNote.of(target)) && Files.exists(target)) {
            synchronized (IN_PLACE) {
                try (FileChannel file = FileChannel.open(target, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                    file.lock();
                    AppendNote.settle(target, file);
                }
            }
        }
    }

    /** Unlike a rename, a link fails if another writer has just made the target. */
    private static boolean linked(Path stage, Path target) {
        try {
            Files.createLink(target, stage);
            return true;
        } catch (IOException | UnsupportedOperationException _) {
            return false;
        }
    }

    /** False where a new file cannot take the old one's place: hard links, another's file, a mount point. */
    private static boolean renamedOver(Path stage, Path target) {
        if (!stage.getParent().equals(target.getParent())) {
            return false;
        }
        try {
            if (StageNames.hasPermissions(target)) {
                Map<String, Object> old = Files.readAttributes(target, "unix:nlink,uid,gid,mode");
                if ((Integer) old.get("nlink") > 1) {
                    return false;
                }
                for (String attribute : new String[] {"uid", "gid", "mode"}) {
                    Files.setAttribute(stage, "unix:" + attribute, old.get(attribute));
                }
            }
            Files.move(stage, target, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** Grows the file first, so that a full disk shows while the old content can still be kept. */
    private static void overwrite(Path stage, Path target) throws IOException {
        synchronized (IN_PLACE) {
            try (FileOutputStream end = new FileOutputStream(target.toFile(), true);
                    FileChannel from = FileChannel.open(stage);
                    FileChannel to = FileChannel.open(target, StandardOpenOption.WRITE)) {
                to.lock();
                long shared = Math.min(from.size(), to.size());
                extend(end, stage, shared, from.size());
                for (long done = 0; done < shared; ) {
                    done += from.transferTo(done, shared - done, to);
                }
                to.truncate(from.size());
            }
        }
    }

    /** Adds a range of the stage's bytes: all of them, or none. */
    private static void extend(FileOutputStream out, Path stage, long from, long to) throws IOException {
        long before = out.getChannel().size();
        try (InputStream in = Files.newInputStream(stage)) {
            in.skipNBytes(from);
            IOUtils.copyLarge(in, out, 0, to - from, new byte[1 << 16]);
        } catch (IOException e) {
            out.getChannel().truncate(before);
            throw e;
        }
    }
}
