package org.samovar.xml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.xml.sax.InputSource;

/** Opens the schemas and DTDs that a schema or document refers to. Only files in the same kind of place are opened. */
final class Companions {
    private Companions() {}

    static InputSource open(Location file) throws IOException {
        try (InputStream in = file.read()) {
            InputSource source = new InputSource(new ByteArrayInputStream(in.readAllBytes()));
            source.setSystemId(file.uri().replace(" ", "%20"));
            return source;
        }
    }

    /** The base is the system id of the file that holds the reference. */
    static Location find(String reference, String base, FileAccess files) throws IOException {
        if (reference.contains(":") && !reference.startsWith("file:/") || reference.matches("(file:)?//[^/].*")) {
            throw new IOException(reference + " is not fetched. Save it beside the file that names it.");
        }
        return reference.startsWith("/") || reference.startsWith("file:")
                ? files.resolve(reference)
                : files.resolve(files.resolve(base).parent().orElseThrow().uri() + "/" + reference);
    }
}
