package org.samovar.net.transfer;

import java.io.IOException;
import java.util.function.Predicate;
import org.samovar.core.file.Location;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;
import org.samovar.net.Handled;
import org.samovar.net.Names;
import org.samovar.net.Network;

@Entry(
        name = "Get files with SFTP",
        category = Entry.Category.NETWORK,
        summary = "Downloads files from a folder of an SFTP server.")
public record SftpGet(
        @Xml("sftpdirectory") @Expand String remoteFolder,

        @Expand @AppliesIf("!fromRows") @Help("A regular expression for the whole name; blank for all files.")
        String wildcard,

        @Xml("copyprevious") @Label("Take the names from the result rows")
        boolean fromRows,

        @Label("Delete each from the server afterwards") boolean remove,

        @Xml("targetdirectory") @Expand @Refers(Refers.To.FOLDER) @Required
        String targetFolder,

        @Xml("createtargetfolder") @Label("Create the target folder")
        boolean createFolder,

        @Xml("isaddresult") @Default("Y") @Label("Add the files to the result")
        boolean addToResult,

        @Xml(".") SftpLogin server)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        if (fromRows && previous.rows().isEmpty()) {
            return previous.withSuccess(true);
        }
        Predicate<String> wanted = fromRows ? Listings.namesInRows(previous, run)::contains : Wildcard.of(wildcard);
        Location folder = Afterwards.folder(targetFolder, createFolder, run.files(), run.changes());
        Handled done = new Handled(previous, run, addToResult);
        Tally tally = new Tally(Tally.Condition.NO_ERRORS, 0, run);
        try (Server remote = server.open(Network.of(run), run.files())) {
            remote.enter(remoteFolder, false);
            for (String name : remote.files(wanted)) {
                tally.attempt(() -> {
                    Location target = folder.child(Names.ofFile(name));
                    remote.download(name, target, run);
                    done.add(target);
                    tally.countSuccess();
                    if (remove) {
                        remote.remote().delete(name, false);
                    }
                });
            }
        }
        return tally.judge(done.result().withFilesRetrieved(tally.successes()));
    }
}
