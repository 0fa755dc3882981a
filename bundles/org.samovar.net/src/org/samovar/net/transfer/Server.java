package org.samovar.net.transfer;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.samovar.core.file.Location;
import org.samovar.core.file.StageNames;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.net.Names;
import org.samovar.net.Network;
import org.samovar.net.Refusal;

/** What steps, entries and file names do on a server, in the same way for SFTP and FTP. */
record Server(Remote remote, Network network) implements Closeable {
    private static final String IN_PLACE = "SAMOVAR_UPLOAD_IN_PLACE";

    static String join(String folder, String name) {
        return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
    }

    boolean isFolder(String path) throws IOException {
        return remote.details(path).filter(Remote.Details::isFolder).isPresent();
    }

    /** A blank name stays in the current folder. */
    void enter(String folder, boolean create) throws IOException {
        if (!folder.isEmpty()) {
            String path = folder.replace('\\', '/');
            if (create) {
                makeFolders(path);
            }
            remote.enter(path);
        }
    }

    /** Starts from the deepest folder that exists, since those above it may be closed to this user. */
    void makeFolders(String folder) throws IOException {
        String path = folder.replaceAll("/+$", "");
        if (!path.isEmpty() && !isFolder(path)) {
            makeFolders(path.substring(0, path.lastIndexOf('/') + 1));
            remote.makeFolder(path);
        }
    }

    /** By name, without uploads that are under way. */
    List<Remote.Listed> list(String folder) throws IOException {
        return remote.list(folder).stream()
                .filter(each ->
                        !each.name().equals(".") && !each.name().equals("..") && !StageNames.isStage(each.name()))
                .sorted(Comparator.comparing(Remote.Listed::name))
                .toList();
    }

    /** The wanted files of the current folder. A name may still be unsafe. */
    List<String> files(Predicate<String> wanted) throws IOException {
        List<String> names = new ArrayList<>();
        for (Remote.Listed each : list(".")) {
            if (wanted.test(each.name()) && !each.isFolder() && !(each.isLink() && isFolder(each.name()))) {
                names.add(each.name());
            }
        }
        return names;
    }

    void download(String path, Location target, EntryRun run) throws IOException {
        try (InputStream in = remote.read(path)) {
            run.changes().write(target, false, false, in::transferTo);
        }
        run.log().write(LogLevel.DETAILED, "Got " + path + " as " + target + ".");
    }

    void upload(Location file, String path) throws IOException {
        try (InputStream in = file.read()) {
            upload(in, path);
        }
    }

    /** The content arrives under another name, so nobody sees half of it and a failure leaves the old file. */
    void upload(InputStream content, String path) throws IOException {
        if (network.isOn(IN_PLACE)) {
            remote.store(path, content);
            return;
        }
        String stage = beside(path);
        try {
            remote.store(stage, content);
            remote.copyPermissions(path, stage);
            move(stage, path);
        } catch (IOException e) {
            IOException failure = new IOException(path + " was not uploaded. " + e.getMessage()
                    + (e instanceof Refusal
                            ? " If the server takes no temporary names or no renaming, set the variable " + IN_PLACE
                                    + " to Y."
                            : ""));
            failure.addSuppressed(e);
            throw after(failure, () -> remote.delete(stage, false));
        }
    }

    /** Replaces the target. Where a server will not do so in one go, the old file stands aside until the new one is there. */
    void move(String from, String to) throws IOException {
        try {
            remote.rename(from, to);
            return;
        } catch (Refusal e) {
            if (remote.details(to).filter(old -> !old.isFolder()).isEmpty()) {
                throw e;
            }
        }
        String aside = beside(to);
        remote.rename(to, aside);
        try {
            remote.rename(from, to);
        } catch (IOException e) {
            throw after(e, () -> remote.rename(aside, to));
        }
        remote.delete(aside, false);
    }

    void deleteContent(String folder) throws IOException {
        for (Remote.Listed each : list(folder)) {
            String path = join(folder, Names.ofFile(each.name()));
            if (each.isFolder()) {
                deleteContent(path);
            }
            remote.delete(path, each.isFolder());
        }
    }

    @Override
    public void close() {
        remote.close();
    }

    private static String beside(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1) + StageNames.onServer();
    }

    /** Tidies up as far as the connection still allows. */
    private static IOException after(IOException failure, Closeable tidying) {
        try {
            tidying.close();
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
        return failure;
    }
}
