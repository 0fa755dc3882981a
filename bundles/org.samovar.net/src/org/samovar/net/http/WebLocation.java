package org.samovar.net.http;

import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hc.client5.http.utils.DateUtils;
import org.samovar.core.file.Addresses;
import org.samovar.core.file.FileErrors;
import org.samovar.core.file.Location;
import org.samovar.net.Address;
import org.samovar.net.Network;

/** A file on a web server, which can be read but not listed. */
final class WebLocation implements Location {
    private final Network network;
    private final Address address;
    private final String shown;
    private volatile Details found;

    private record Details(long size, long lastModified) {}

    /** The shown address has its secrets masked. */
    WebLocation(Network network, Address address, String shown) {
        this.network = network;
        this.address = address;
        this.shown = shown;
    }

    @Override
    public String uri() {
        return shown;
    }

    @Override
    public String name() {
        return FilenameUtils.getName(Addresses.decode(address.path()).replace('\0', '?'));
    }

    @Override
    public Optional<Location> parent() throws IOException {
        return address.path().length() < 2 ? Optional.empty() : Optional.of(child(".."));
    }

    @Override
    public Location child(String path) throws IOException {
        String below = "/"
                + Addresses.normalize(
                        address.path() + "/"
                                + Addresses.encode(path).replace("?", "%3F").replace("#", "%23"),
                        address);
        return new WebLocation(network, address.with(below), address.root() + below);
    }

    @Override
    public Optional<Path> localPath() {
        return Optional.empty();
    }

    /** It asks with GET, since many servers and all signed addresses refuse HEAD. Only a 404 or 410 means no. */
    @Override
    public boolean exists() throws IOException {
        try {
            details();
            return true;
        } catch (FileNotFoundException _) {
            return false;
        }
    }

    @Override
    public boolean isFolder() {
        return false;
    }

    @Override
    public boolean isHidden() {
        return false;
    }

    @Override
    public long size() throws IOException {
        return details().size;
    }

    @Override
    public long lastModified() throws IOException {
        return details().lastModified;
    }

    @Override
    public List<Location> children() throws IOException {
        throw new IOException("The files in " + this + " cannot be listed.");
    }

    @Override
    public InputStream read() throws IOException {
        Request request = new Request("GET", address.with(address.rest().replace(" ", "%20")));
        Web web = new Web(network.line(0, 0), new Web.Access(network::tls, "", "", false, "", 0, _ -> true));
        try {
            Answer answer = web.send(request);
            if (answer.status() != 200) {
                throw answer.status() == 404 || answer.status() == 410 ? FileErrors.missing(this) : answer.refusal();
            }
            found = new Details(
                    answer.header("Content-Length")
                            .map(text -> NumberUtils.toLong(text, -1))
                            .orElse(-1L),
                    answer.header("Last-Modified")
                            .map(DateUtils::parseStandardDate)
                            .map(Instant::toEpochMilli)
                            .orElse(0L));
            return new FilterInputStream(answer.body()) {
                @Override
                public void close() {
                    web.close();
                }
            };
        } catch (IOException | RuntimeException e) {
            web.close();
            throw e;
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof WebLocation that && address.equals(that.address);
    }

    @Override
    public int hashCode() {
        return address.hashCode();
    }

    @Override
    public String toString() {
        return shown;
    }

    private Details details() throws IOException {
        if (found == null) {
            read().close();
        }
        return found;
    }
}
