package org.samovar.files;

import java.io.IOException;
import java.nio.charset.Charset;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Encodings;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;

@Entry(name = "Write to file", category = Entry.Category.FILES, summary = "Writes or appends a text to a file.")
public record WriteToFile(
        @Expand @Required @Refers(Refers.To.FILE) @Label("File")
        String filename,

        @Xml("createParentFolder") boolean createParentFolder,
        @Xml("appendFile") boolean append,
        @Expand String encoding,
        @Expand @Shown(Shown.As.LINES) String content)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Charset charset = Encodings.named(encoding);
        if (!charset.newEncoder().canEncode(content)) {
            throw new SamovarException("The text has a character that " + charset + " cannot hold.");
        }
        run.changes()
                .write(
                        run.files().resolve(filename),
                        append,
                        createParentFolder,
                        out -> out.write(content.getBytes(charset)));
        return previous.with(true, 0);
    }
}
