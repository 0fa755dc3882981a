package org.samovar.net.transfer;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.samovar.core.file.Location;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;
import org.samovar.net.Network;

@Entry(
        name = "Put files with FTP",
        category = Entry.Category.NETWORK,
        summary = "Uploads files to a folder of an FTP server.")
public record FtpPut(
        @Xml("servername") @Expand @Required String host,
        @Xml("serverport") @Default("21") @Lenient int port,
        @Xml("username") @Expand @Label("User name") String user,
        @Shown(Shown.As.SECRET) String password,

        @Initial("Y") @Label("Binary mode") @Help("Otherwise line ends are converted, which spoils all but text.")
        boolean binary,

        @Xml("control_encoding") @Expand @Initial("ISO-8859-1") @Label("Encoding of names")
        String encoding,

        @Xml("localDirectory") @Expand @Refers(Refers.To.FOLDER) @Required
        String localFolder,

        @Expand @Help("A regular expression for the whole name; blank for all files.")
        String wildcard,

        @Xml("remoteDirectory") @Expand String remoteFolder,

        @Xml("only_new") @Label("Skip files that the server has")
        boolean onlyNew,

        @Label("Delete each local file afterwards") boolean remove,
        @Xml(".") @Label("Connection") FtpRoute route)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        Predicate<String> wanted = Wildcard.of(wildcard);
        List<Location> files = Listings.filesIn(localFolder, run).stream()
                .filter(file -> wanted.test(file.name()))
                .toList();
        try (Server remote =
                route.open(new FtpRoute.Login(host, port, user, password), binary, encoding, Network.of(run))) {
            remote.enter(remoteFolder, false);
            for (Location file : files) {
                run.checkRunning();
                if (!onlyNew || remote.remote().details(file.name()).isEmpty()) {
                    remote.upload(file, file.name());
                    run.log().write(LogLevel.DETAILED, "Sent " + file + ".");
                    if (remove) {
                        run.changes().delete(file);
                    }
                }
            }
        }
        return previous.withSuccess(true);
    }
}
