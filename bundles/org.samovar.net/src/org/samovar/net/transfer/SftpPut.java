package org.samovar.net.transfer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.samovar.core.file.Location;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;
import org.samovar.net.Handled;
import org.samovar.net.Network;

@Entry(
        name = "Put files with SFTP",
        category = Entry.Category.NETWORK,
        summary = "Uploads files to a folder of an SFTP server.")
public record SftpPut(
        @Xml("localdirectory") @Expand @Refers(Refers.To.FOLDER)
        String localFolder,

        @Expand @Help("A regular expression for the whole name; blank for all files.")
        String wildcard,

        @Xml("copyprevious") @Label("Take the files from the result rows")
        boolean fromRows,

        @Xml("copypreviousfiles") @Label("Take the result files")
        boolean fromResult,

        @Xml("successWhenNoFile") @Label("Succeed if the folder has no file")
        boolean mayFindNone,

        @Xml("sftpdirectory") @Expand String remoteFolder,

        @Xml("createRemoteFolder") @Label("Create the remote folder")
        boolean createRemoteFolder,

        @Xml("aftersftpput") @Lenient Afterwards afterwards,
        @Shown(Shown.As.NEVER) boolean remove,

        @Xml("destinationfolder")
        @Expand
        @Refers(Refers.To.FOLDER)
        @AppliesIf("afterwards=MOVE")
        @Label("Folder to move them to")
        String moveTo,

        @Xml("createdestinationfolder") @AppliesIf("afterwards=MOVE") @Label("Create that folder")
        boolean createMoveFolder,

        @Xml("addFilenameResut") @AppliesIf("afterwards=KEEP") @Label("Add the files to the result")
        boolean addToResult,

        @Xml(".") SftpLogin server)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        if (fromRows && previous.rows().isEmpty()
                || fromResult && previous.files().list().isEmpty()) {
            return previous.withSuccess(true);
        }
        List<Location> files = files(previous, run);
        if (files.isEmpty() && !mayFindNone) {
            throw new IOException("There is no file to send.");
        }
        Predicate<String> wanted = Wildcard.of(fromRows || fromResult ? "" : wildcard);
        Afterwards after = afterwards.or(remove);
        Location folder = after == Afterwards.MOVE
                ? Afterwards.folder(moveTo, createMoveFolder, run.files(), run.changes())
                : null;
        Handled done = new Handled(previous, run, addToResult && after == Afterwards.KEEP);
        Tally tally = new Tally(Tally.Condition.NO_ERRORS, 0, run);
        Set<String> sent = new HashSet<>();
        try (Server remote = server.open(Network.of(run), run.files())) {
            remote.enter(remoteFolder, createRemoteFolder);
            for (Location file :
                    files.stream().filter(each -> wanted.test(each.name())).toList()) {
                tally.attempt(() -> {
                    if (!sent.add(file.name())) {
                        throw new IOException(file + " would replace another file of that name, which was just sent.");
                    }
                    remote.upload(file, file.name());
                    run.log().write(LogLevel.DETAILED, "Sent " + file + ".");
                    after.apply(file, folder, run.changes());
                    done.add(file);
                });
            }
        }
        return tally.judge(done.result());
    }

    private List<Location> files(Result previous, EntryRun run) throws IOException {
        if (!fromRows && !fromResult) {
            return Listings.filesIn(localFolder, run);
        }
        Set<Location> files = new LinkedHashSet<>();
        for (String name : fromRows ? Listings.namesInRows(previous, run) : Set.<String>of()) {
            files.add(run.files().resolve(name));
        }
        if (fromResult) {
            previous.files().list().forEach(file -> files.add(file.location()));
        }
        List<Location> existing = new ArrayList<>();
        for (Location file : files) {
            if (file.exists()) {
                existing.add(file);
            } else {
                run.log().write(LogLevel.ERROR, "The file " + file + " does not exist, and is not sent.");
            }
        }
        return existing;
    }
}
