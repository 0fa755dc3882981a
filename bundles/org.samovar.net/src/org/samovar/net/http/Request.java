package org.samovar.net.http;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileErrors;
import org.samovar.core.file.Location;
import org.samovar.engine.step.Source;
import org.samovar.net.Address;
import org.samovar.net.Names;

/** A request that is being put together. Nothing given to it can add a header or a parameter of its own. */
final class Request {
    private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");

    private final String method;
    private final List<Pair> headers = new ArrayList<>();
    private Address address;
    private Body body;

    /** The size is -1 if only reading tells. */
    record Body(long size, Source.Work<InputStream> opener) {
        static Body of(byte[] bytes) {
            return new Body(bytes.length, () -> new ByteArrayInputStream(bytes));
        }

        static Body of(Location file) throws IOException {
            if (!file.exists()) {
                throw FileErrors.missing(file);
            }
            return new Body(file.size(), file::read);
        }
    }

    Request(String method, Address address) throws IOException {
        if (!List.of("http", "https").contains(address.scheme())) {
            throw new IOException(address + " is not an http or https address.");
        }
        this.method = method;
        this.address = address.with(address.rest().split("#", 2)[0]);
    }

    Request(String method, String url) throws IOException {
        this(method, Address.parse(url.strip()));
    }

    void header(String name, String value) {
        if (!TOKEN.matcher(name.strip()).matches()) {
            throw new SamovarException("'" + name.replaceAll("\\p{Cntrl}", "?") + "' cannot be the name of a header.");
        }
        String what = "The value of the header " + name;
        if (!StandardCharsets.ISO_8859_1.newEncoder().canEncode(value)) {
            throw new SamovarException(what + " has a character outside ISO-8859-1, which a header cannot hold.");
        }
        headers.add(new Pair(name.strip(), Names.oneLine(value, what)));
    }

    /** The value of a header, in any letter case. */
    Optional<String> header(String name) {
        return headers.stream()
                .filter(header -> header.name().equalsIgnoreCase(name))
                .map(Pair::value)
                .findFirst();
    }

    void query(List<Pair> parameters) {
        if (!parameters.isEmpty()) {
            String rest = address.rest();
            String joint = !rest.contains("?") ? "?" : rest.endsWith("?") || rest.endsWith("&") ? "" : "&";
            address = address.with(rest + joint + Pair.encode(parameters, StandardCharsets.UTF_8));
        }
    }

    /** Adds parameters to the last part of the path. */
    void matrix(List<Pair> parameters) {
        for (Pair parameter : parameters) {
            String path = address.path();
            address = address.with((path.isEmpty() ? "/" : path) + ";"
                    + parameter.encode(StandardCharsets.UTF_8).replace("+", "%20")
                    + address.rest().substring(path.length()));
        }
    }

    /** The type counts unless a header has given one. */
    void body(Body content, String type) {
        body = content;
        if (header("Content-Type").isEmpty()) {
            header("Content-Type", type);
        }
    }

    String method() {
        return method;
    }

    Address address() {
        return address;
    }

    List<Pair> headers() {
        return headers;
    }

    Optional<Body> body() {
        return Optional.ofNullable(body);
    }

    /** Without the login. */
    URI uri() throws IOException {
        try {
            URI uri = new URI(address.scheme() + "://" + address.hostAndPort() + address.rest());
            return URI.create(uri.toASCIIString());
        } catch (URISyntaxException e) {
            throw new IOException("The address " + address.toString().replaceAll("\\p{Cntrl}", "?") + " is not valid: "
                    + e.getReason() + ". A space is written %20.");
        }
    }
}
