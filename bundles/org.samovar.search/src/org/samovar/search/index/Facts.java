package org.samovar.search.index;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.samovar.core.SamovarException;
import org.samovar.ide.Ide;
import org.samovar.model.xml.KettleDocument;

/**
 * What one transformation or job refers to. It holds no part of the model.
 *
 * @param directory the repository folder that the file says it is in
 * @param parameters their defaults, by name
 * @param passages code and other texts whose meaning no declaration tells
 * @param problem why the file could not be read; blank if it could
 */
public record Facts(
        Path path,
        String directory,
        Map<String, String> parameters,
        List<Mention> mentions,
        List<Link> links,
        List<Usage> passages,
        String problem) {
    /** A name in a setting. That of a table or column has its qualifiers before it. */
    public record Mention(Kind kind, String name, Usage usage) {}

    public static Facts of(Path path, byte[] content) {
        try {
            return new Scan(path, KettleDocument.read(content, Ide.DECLARATIONS)).facts();
        } catch (SamovarException e) {
            return unreadable(path, e);
        }
    }

    static Facts unreadable(Path path, Exception cause) {
        return new Facts(path, "", Map.of(), List.of(), List.of(), List.of(), SamovarException.describe(cause));
    }
}
