package org.samovar.xml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.engine.step.document.Document;
import org.xml.sax.InputSource;

/** Opens the schemas and DTDs that a schema or document refers to. Only files in the same kind of place are opened. */
final class Companions {
    private Companions() {}

    static InputSource open(Location file) throws IOException {
        try (InputStream in = file.read()) {
            InputSource source = new InputSource(new ByteArrayInputStream(in.readAllBytes()));
            source.setSystemId(systemId(file));
            return source;
        }
    }

    /** A field's text is already decoded, so the encoding that it declares does not count. */
    static InputSource source(Document document, InputStream in) {
        InputSource source =
                document.file() == null ? new InputSource(new StringReader(document.text())) : new InputSource(in);
        source.setSystemId(document.file() == null ? null : systemId(document.file()));
        return source;
    }

    private static String systemId(Location file) {
        return file.uri().replace(" ", "%20");
    }

    /** The base is the system id of the file that holds the reference, or null for a field's text. */
    static Location find(String reference, String base, FileAccess files) throws IOException {
        if (reference.contains(":") && !reference.startsWith("file:/") || reference.matches("(file:)?//[^/].*")) {
            throw new IOException(reference + " is not fetched. Save it beside the file that names it.");
        }
        return base == null || reference.startsWith("/") || reference.startsWith("file:")
                ? files.resolve(reference)
                : files.resolve(files.resolve(base).parent().orElseThrow().uri() + "/" + reference);
    }
}
