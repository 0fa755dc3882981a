package org.samovar.net.transfer;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.samovar.core.file.Addresses;
import org.samovar.core.file.FileErrors;
import org.samovar.core.file.Location;
import org.samovar.core.file.RemoteLocation;
import org.samovar.net.Names;

/** A file or folder on an SFTP or FTP server. */
final class ServerLocation implements RemoteLocation {
    private final ServerFiles files;
    private final ServerFiles.Site site;
    private final String path;
    private Remote.Listed listed;
    private long listedAt;

    @FunctionalInterface
    private interface Question<T> {
        T ask(Server server) throws IOException;
    }

    @FunctionalInterface
    private interface Change {
        void make(Server server) throws IOException;
    }

    /** The path has no slash at either end. */
    ServerLocation(ServerFiles files, ServerFiles.Site site, String path) {
        this.files = files;
        this.site = site;
        this.path = path;
    }

    @Override
    public String uri() {
        return site.address().root() + "/" + Addresses.encode(path);
    }

    @Override
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public Optional<Location> parent() throws IOException {
        return path.isEmpty() ? Optional.empty() : Optional.of(child(".."));
    }

    @Override
    public ServerLocation child(String name) throws IOException {
        return new ServerLocation(
                files,
                site,
                Addresses.normalize(path + "/" + name, site.address().root()));
    }

    @Override
    public Optional<Path> localPath() {
        return Optional.empty();
    }

    @Override
    public boolean exists() throws IOException {
        return wasJustListed() || details().isPresent();
    }

    @Override
    public boolean isFolder() throws IOException {
        return wasJustListed() ? listed.isFolder() : ask(server -> server.isFolder(onServer()));
    }

    @Override
    public boolean isHidden() {
        return name().startsWith(".");
    }

    @Override
    public long size() throws IOException {
        return details().orElseThrow(() -> FileErrors.missing(this)).size();
    }

    @Override
    public long lastModified() throws IOException {
        return details().orElseThrow(() -> FileErrors.missing(this)).lastModified();
    }

    @Override
    public List<Location> children() throws IOException {
        List<Location> children = new ArrayList<>();
        for (Remote.Listed each : ask(server -> server.list(onServer()))) {
            ServerLocation child = child(Names.ofFile(each.name()));
            child.listed = each;
            child.listedAt = System.nanoTime();
            children.add(child);
        }
        return children;
    }

    @Override
    public InputStream read() throws IOException {
        if (details().orElseThrow(() -> FileErrors.missing(this)).isFolder()) {
            throw FileErrors.folder(this);
        }
        Server server = files.borrow(site);
        try {
            return new Content(server, server.remote().read(onServer()));
        } catch (IOException | RuntimeException e) {
            server.close();
            throw e;
        }
    }

    @Override
    public void replace(InputStream content) throws IOException {
        change(server -> server.upload(content, onServer()));
    }

    @Override
    public void createFolder() throws IOException {
        change(server -> server.makeFolders(onServer()));
    }

    @Override
    public boolean renameTo(Location target) throws IOException {
        if (target instanceof ServerLocation other && other.site.address().equals(site.address())) {
            change(server -> server.move(onServer(), other.onServer()));
            return true;
        }
        return false;
    }

    @Override
    public void delete(boolean withContent) throws IOException {
        if (!exists()) {
            return;
        }
        boolean isFolder = isFolder() && !isLink();
        change(server -> {
            if (isFolder && withContent) {
                server.deleteContent(onServer());
            }
            server.remote().delete(onServer(), isFolder);
        });
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ServerLocation that && uri().equals(that.uri());
    }

    @Override
    public int hashCode() {
        return uri().hashCode();
    }

    @Override
    public String toString() {
        return uri();
    }

    private boolean isLink() throws IOException {
        String folder = child("..").onServer();
        return ask(server -> server.list(folder)).stream()
                .anyMatch(each -> each.isLink() && each.name().equals(name()));
    }

    private boolean wasJustListed() {
        return listed != null && !listed.isLink() && files.isCurrent(listedAt);
    }

    private String onServer() {
        return !ServerFiles.startsAtHome(site) ? "/" + path : path.isEmpty() ? "." : path;
    }

    private Optional<Remote.Details> details() throws IOException {
        return ask(server -> server.remote().details(onServer()));
    }

    private void change(Change change) throws IOException {
        try {
            ask(server -> {
                change.make(server);
                return null;
            });
        } finally {
            files.noteChange();
        }
    }

    private <T> T ask(Question<T> question) throws IOException {
        Server server = files.borrow(site);
        try {
            T answer = question.ask(server);
            files.giveBack(site, server);
            return answer;
        } catch (IOException | RuntimeException e) {
            server.close();
            throw e;
        }
    }

    /** Only a session that has read the file to its end is fit for more. */
    private final class Content extends FilterInputStream {
        private final Server server;
        private boolean ended;
        private boolean closed;

        Content(Server server, InputStream in) {
            super(in);
            this.server = server;
        }

        @Override
        public int read(byte[] buffer, int from, int length) throws IOException {
            int count = in.read(buffer, from, length);
            ended = count < 0;
            return count;
        }

        @Override
        public void close() throws IOException {
            if (closed) {
                return;
            }
            closed = true;
            if (!ended) {
                server.close();
                return;
            }
            try {
                in.close();
            } catch (IOException e) {
                server.close();
                throw e;
            }
            files.giveBack(site, server);
        }
    }
}
