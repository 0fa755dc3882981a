package org.samovar.core.file;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Locale;

/** The syntax of file names and addresses, whose backslashes have been turned into slashes. */
public final class Addresses {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private Addresses() {}

    /** What comes before the first colon, in lower case, if that can be a scheme; otherwise blank. */
    public static String scheme(String name) {
        int colon = name.indexOf(':');
        for (int i = 0; i < colon; i++) {
            char c = name.charAt(i);
            if (!Character.isLetterOrDigit(c) && c != '-' && c != '+') {
                return "";
            }
        }
        return colon < 2 ? "" : name.substring(0, colon).toLowerCase(Locale.ROOT);
    }

    /** A path means what it says. Only if it names nothing is {@code %20} a space, as it always is in Kettle. */
    static Path plainPath(String name) throws IOException {
        Path literal = path(name);
        if (name.indexOf('%') < 0 || Files.exists(literal)) {
            return literal;
        }
        Path decoded = path(decode(name));
        return Files.exists(decoded) ? decoded : literal;
    }

    /** The path in what follows {@code file:}. Any number of slashes may lead it. */
    static Path addressedPath(String rest) throws IOException {
        String name = decode(rest.startsWith("//localhost/") ? rest.substring("//localhost".length()) : rest);
        int slashes = 0;
        while (name.startsWith("/", slashes)) {
            slashes++;
        }
        String bare = name.substring(slashes);
        if (slashes == 0 || startsWithDrive(bare)) {
            return path(bare);
        }
        boolean share = WINDOWS && (slashes == 2 || slashes > 3);
        return path((share ? "//" : "/") + bare);
    }

    /** A path within an archive or other place, without dots and without slashes at its ends. */
    public static String normalize(String path, Object place) throws IOException {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/")) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    throw new IOException("The path " + path + " leads out of " + place + ".");
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    public static String encode(String path) {
        return path.replace("%", "%25");
    }

    /** Decodes each run of escapes that is UTF-8. Any other percent sign is part of the name. */
    public static String decode(String text) {
        StringBuilder result = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            int end = at;
            while (isEscape(text, end)) {
                end += 3;
            }
            if (end == at) {
                result.append(text.charAt(at++));
            } else {
                String escapes = text.substring(at, end);
                String decoded = new String(HexFormat.of().withPrefix("%").parseHex(escapes), StandardCharsets.UTF_8);
                result.append(decoded.indexOf(0xFFFD) < 0 ? decoded : escapes);
                at = end;
            }
        }
        return result.toString();
    }

    /** An address without what may be secret: all between the scheme and the host, and the query. */
    public static String withoutSecrets(String address) {
        int start = address.indexOf(":/") + 1;
        int at = address.lastIndexOf('@');
        String shown = at < start ? address : address.substring(0, start) + "//***" + address.substring(at);
        int query = shown.indexOf('?');
        // An @ after a ? may be part of a password or of the query.
        if (address.lastIndexOf('?', at) >= 0) {
            return address.substring(0, start) + "//***";
        }
        return query < 0 ? shown : shown.substring(0, query);
    }

    private static boolean isEscape(String text, int at) {
        return at + 2 < text.length()
                && text.charAt(at) == '%'
                && HexFormat.isHexDigit(text.charAt(at + 1))
                && HexFormat.isHexDigit(text.charAt(at + 2));
    }

    private static boolean startsWithDrive(String name) {
        return name.startsWith(":/", 1) && Character.isLetter(name.charAt(0));
    }

    static Path path(String name) throws IOException {
        if (!WINDOWS && startsWithDrive(name)) {
            throw new IOException(name + " is on a Windows drive, which this system does not have.");
        }
        try {
            return Path.of(name).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw new IOException(
                    "'" + name + "' cannot be a file name here, where names are in "
                            + System.getProperty("sun.jnu.encoding") + ": " + e.getReason(),
                    e);
        }
    }
}
