package org.samovar.engine.inspect;

import java.io.IOException;
import java.util.regex.Pattern;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;

/** Files as an inspection sees them: it calls no server. */
public record Offline(FileAccess files) implements FileAccess {
    private static final Pattern ON_A_SERVER = Pattern.compile("(?i)([a-z0-9]+:)*(?!file:)[a-z0-9]{2,}://[^/].*");

    /** A file that was left alone. */
    static final class Skipped extends IOException {
        private static final long serialVersionUID = 1L;

        Skipped() {
            super("It names a file on a server, which only a run reads.");
        }
    }

    @Override
    public Location resolve(String address) throws IOException {
        if (ON_A_SERVER.matcher(address).matches() && !address.contains("file:")) {
            throw new Skipped();
        }
        return files.resolve(address);
    }
}
