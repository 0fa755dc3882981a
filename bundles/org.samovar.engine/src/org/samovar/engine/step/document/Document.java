package org.samovar.engine.step.document;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.samovar.core.file.Location;

/**
 * What a step is to read: a file, or a field's text.
 *
 * @param file null for a text
 */
public record Document(Location file, String text) {
    public static Document of(Location file) {
        return new Document(file, null);
    }

    /** A text comes as UTF-8. */
    public InputStream open() throws IOException {
        return file == null ? new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)) : file.read();
    }

    @Override
    public String toString() {
        return file == null ? "The field's text" : file.toString();
    }
}
