package org.samovar.files.check;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Entry(name = "File compare", category = Entry.Category.FILES, summary = "Is true if two files have the same bytes.")
public record FileCompare(
        @Xml("filename1") @Expand @Required @Refers(Refers.To.FILE)
        String firstFile,

        @Xml("filename2") @Expand @Required @Refers(Refers.To.FILE)
        String secondFile,

        @Xml("add_filename_result") @Label("Add the files to the result")
        boolean addToResult)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Location first = run.files().resolve(firstFile);
        Location second = run.files().resolve(secondFile);
        Result result = previous.withSuccess(haveSameBytes(first, second));
        return addToResult ? result.plus(run.resultFile(first)).plus(run.resultFile(second)) : result;
    }

    static boolean haveSameBytes(Location first, Location second) throws IOException {
        try (InputStream one = first.read();
                InputStream other = second.read()) {
            return IOUtils.contentEquals(one, other);
        }
    }
}
