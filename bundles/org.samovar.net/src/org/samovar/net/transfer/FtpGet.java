package org.samovar.net.transfer;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
import org.samovar.core.file.Location;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.engine.entry.TimeStamp;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;
import org.samovar.net.Handled;
import org.samovar.net.Names;
import org.samovar.net.Network;

@Entry(
        name = "Get files with FTP",
        category = Entry.Category.NETWORK,
        summary = "Downloads files from a folder of an FTP server.")
public record FtpGet(
        @Xml("servername") @Expand @Required String host,
        @Default("21") @Lenient int port,
        @Xml("username") @Expand @Label("User name") String user,
        @Shown(Shown.As.SECRET) String password,

        @Initial("Y") @Label("Binary mode") @Help("Otherwise line ends are converted, which spoils all but text.")
        boolean binary,

        @Xml("control_encoding") @Expand @Initial("ISO-8859-1") @Label("Encoding of names")
        String encoding,

        @Xml(".") @Label("Remote files") Sources sources,
        @Xml(".") @Label("Local files") Targets targets,

        @Xml("success_condition") @Lenient @Label("Succeed on")
        Tally.Condition condition,

        @Xml("nr_limit") @Default("10") @Lenient @AppliesIf("!condition=NO_ERRORS")
        int limit,

        @Xml(".") @Label("Connection") FtpRoute route)
        implements EntryLogic {
    public record Sources(
            @Xml("ftpdirectory") @Expand String remoteFolder,

            @Expand @Help("A regular expression for the whole name; blank for all files.")
            String wildcard,

            @Label("Delete each from the server afterwards") boolean remove,

            @Xml("movefiles") @AppliesIf("!remove") @Label("Move each on the server afterwards")
            boolean move,

            @Xml("movetodirectory") @Expand @AppliesIf("move") @Label("Folder to move them to")
            String moveTo,

            @Xml("createmovefolder") @AppliesIf("move") @Label("Create that folder")
            boolean createMoveFolder) {}

    public record Targets(
            @Xml("targetdirectory") @Expand @Refers(Refers.To.FOLDER) @Required
            String targetFolder,

            @Xml("adddate") @AppliesIf("!usesMask") boolean addDate,
            @Xml("addtime") @AppliesIf("!usesMask") boolean addTime,

            @Xml("SpecifyFormat") @Label("Add the date in a format")
            boolean usesMask,

            @Xml("date_time_format") @AppliesIf("usesMask") @Label("Date format")
            String mask,

            @Xml("AddDateBeforeExtension") @Label("Put the date before the extension")
            boolean beforeExtension,

            @Xml("only_new") @Label("Never replace a file") boolean onlyNew,

            @Xml("ifFileExists") @Lenient @AppliesIf("onlyNew") @Label("If it exists")
            IfExists ifExists,

            @Xml("isaddresult") @Default("Y") @Label("Add the files to the result")
            boolean addToResult) {}

    /** What to do where a local file has the name. */
    public enum IfExists {
        @Spelling("ifFileExistsSkip")
        SKIP,
        @Spelling("ifFileExistsCreateUniq")
        USE_A_NEW_NAME,
        @Spelling("ifFileExistsFail")
        FAIL
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        Predicate<String> wanted = Wildcard.of(sources.wildcard);
        Location folder = run.files().resolve(targets.targetFolder);
        String moveTo = sources.moveTo.replace('\\', '/');
        Handled done = new Handled(previous, run, targets.addToResult);
        Tally tally = new Tally(condition, limit, run);
        try (Server remote =
                route.open(new FtpRoute.Login(host, port, user, password), binary, encoding, Network.of(run))) {
            remote.enter(sources.remoteFolder, false);
            if (sources.move) {
                prepare(moveTo, remote);
            }
            for (String name : remote.files(wanted)) {
                tally.attempt(() -> {
                    Optional<Location> target =
                            target(folder, Names.ofFile(name), run.clock().millis());
                    if (target.isPresent()) {
                        remote.download(name, target.get(), run);
                        done.add(target.get());
                        tally.countSuccess();
                        if (sources.remove) {
                            remote.remote().delete(name, false);
                        } else if (sources.move) {
                            remote.move(name, Server.join(moveTo, name));
                        }
                    }
                });
            }
        }
        return tally.judge(done.result().withFilesRetrieved(tally.successes()));
    }

    private void prepare(String moveTo, Server remote) throws IOException {
        if (moveTo.isBlank()) {
            throw new IOException("No folder is named to move the files to.");
        }
        if (sources.createMoveFolder) {
            remote.makeFolders(moveTo);
        } else if (!remote.isFolder(moveTo)) {
            throw new IOException("There is no folder " + moveTo + " on " + host + " to move the files to.");
        }
    }

    /** Empty if the file is skipped. */
    private Optional<Location> target(Location folder, String name, long now) throws IOException {
        String stamped = new TimeStamp(targets.addDate, targets.addTime, targets.usesMask, targets.mask)
                .addTo(name, targets.beforeExtension, now);
        Location target = folder.child(stamped);
        // Kettle's mask, odd as it is.
        TimeStamp unique = new TimeStamp(false, false, true, "yyyyddMM_hhmmssSSS");
        for (long time = now; targets.onlyNew && target.exists(); time++) {
            if (targets.ifExists == IfExists.SKIP) {
                return Optional.empty();
            }
            if (targets.ifExists == IfExists.FAIL) {
                throw new IOException("The file " + target + " exists already.");
            }
            target = folder.child(unique.addTo(stamped, true, time));
        }
        return Optional.of(target);
    }
}
