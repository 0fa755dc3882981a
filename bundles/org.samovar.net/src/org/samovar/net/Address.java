package org.samovar.net;

import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.samovar.core.file.Addresses;
import org.samovar.core.file.RemoteFiles;

/**
 * The address of a file on a server, taken apart.
 *
 * @param port -1 for the scheme's own
 * @param rest from the slash after the host on, as it was written
 */
public record Address(String scheme, String user, String password, String host, int port, String rest) {
    private static final Pattern PARTS = Pattern.compile(
            "(\\w+)://(?:([^:/]*)(?::([^/]*))?@)?(\\[[\\p{XDigit}:.]+]|[^\\s:/@?#\\[\\]]+)(?::(\\d{1,5}))?([/?#].*)?",
            Pattern.DOTALL);

    /** A password may hold an @, but a slash in it is written %2F. */
    public static Address parse(String text) throws IOException {
        Matcher parts = PARTS.matcher(text);
        boolean valid = parts.matches() && !part(parts, 2).matches("(?s).*[?#].*");
        if (!valid) {
            throw new IOException(
                    "'" + Addresses.withoutSecrets(text)
                            + "' is not an address such as https://host:port/path. In a user name or password, write / as %2F.");
        }
        return new Address(
                parts.group(1).toLowerCase(Locale.ROOT),
                Addresses.decode(part(parts, 2)),
                Addresses.decode(part(parts, 3)),
                parts.group(4),
                parts.group(5) == null ? -1 : Integer.parseInt(parts.group(5)),
                part(parts, 6));
    }

    /** With its password remembered by the scope, or recalled from it. */
    public Address revealed(RemoteFiles.Scope scope) throws IOException {
        return password.isEmpty() ? this : new Address(scheme, user, scope.reveal(root(), password), host, port, rest);
    }

    public Address with(String newRest) {
        return new Address(scheme, user, password, host, port, newRest);
    }

    /** All before the path, with the password masked. */
    public String root() {
        String login = Addresses.encode(user).replace("/", "%2F").replace(":", "%3A")
                + (password.isEmpty() ? "" : ":" + RemoteFiles.Scope.MASK);
        return scheme + "://" + (login.isEmpty() ? "" : login + "@") + hostAndPort();
    }

    public String hostAndPort() {
        return host + (port < 0 ? "" : ":" + port);
    }

    /** The rest without its query. */
    public String path() {
        return rest.split("[?#]", 2)[0];
    }

    /** For messages: without the login and the query. */
    @Override
    public String toString() {
        return scheme + "://" + hostAndPort() + path();
    }

    private static String part(Matcher parts, int group) {
        return Objects.requireNonNullElse(parts.group(group), "");
    }
}
