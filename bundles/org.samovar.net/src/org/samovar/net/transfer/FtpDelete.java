package org.samovar.net.transfer;

import java.io.IOException;
import java.util.function.Predicate;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.engine.log.LogLevel;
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
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;
import org.samovar.net.Names;
import org.samovar.net.Network;

@Entry(
        name = "Delete files with FTP or SFTP",
        category = Entry.Category.NETWORK,
        summary = "Deletes files from a folder of a server.")
public record FtpDelete(
        Protocol protocol,
        @Xml("servername") @Expand @Required String host,
        @Initial("21") @Lenient int port,
        @Xml("username") @Expand @Label("User name") String user,
        @Shown(Shown.As.SECRET) String password,

        @Xml("publicpublickey") @AppliesIf("protocol=SSH") @Label("Log in with a private key")
        boolean usesKey,

        @Xml("keyfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("usesKey")
        String keyFile,

        @Xml("keyfilepass") @Shown(Shown.As.SECRET) @AppliesIf("usesKey")
        String passphrase,

        @Xml("ftpdirectory") @Expand String remoteFolder,

        @Expand
        @AppliesIf("!fromRows")
        @Help("A regular expression for the whole name. If it is blank, nothing is deleted.")
        String wildcard,

        @Xml("copyprevious") @Label("Take the names from the result rows")
        boolean fromRows,

        @Xml("success_condition") @Lenient @Label("Succeed on")
        Success success,

        @Xml("nr_limit_success") @Default("10") @Lenient @AppliesIf("!success=NO_ERRORS")
        int limit,

        @Xml("useproxy") @AppliesIf("protocol=SSH") @Label("Use the proxy for SSH, as an HTTP proxy")
        boolean usesProxy,

        @Xml(".") @Label("Connection") FtpRoute route)
        implements EntryLogic {
    /** Both SFTP and SSH delete through SFTP. */
    public enum Protocol {
        FTP,
        @Unsupported
        FTPS,
        SFTP,
        SSH
    }

    /** When the entry is true. */
    public enum Success {
        @Spelling("success_is_all_files_downloaded")
        NO_ERRORS,
        @Spelling("success_when_at_least")
        AT_LEAST_SO_MANY_FILES,
        @Spelling("success_if_errors_less")
        FEWER_ERRORS_THAN
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        if (fromRows && previous.rows().isEmpty()) {
            return previous.withSuccess(true);
        }
        Predicate<String> wanted = fromRows
                ? Listings.namesInRows(previous, run)::contains
                : wildcard.isEmpty() ? _ -> false : Wildcard.of(wildcard);
        Tally tally = new Tally(Tally.Condition.valueOf(success.name()), limit, run);
        try (Server remote = open(run)) {
            remote.enter(remoteFolder, false);
            for (String name : remote.files(wanted)) {
                tally.attempt(() -> {
                    remote.remote().delete(Names.ofFile(name), false);
                    run.log().write(LogLevel.DETAILED, "Deleted " + name + ".");
                    tally.countSuccess();
                });
            }
        }
        return tally.judge(previous.withFilesRetrieved(tally.successes()));
    }

    private Server open(EntryRun run) throws IOException {
        Network network = Network.of(run);
        if (protocol == Protocol.FTP) {
            return route.open(new FtpRoute.Login(host, port == 0 ? 21 : port, user, password), true, "", network);
        }
        boolean ssh = protocol == Protocol.SSH;
        String proxy = ssh && usesProxy ? route.proxyHost() : "";
        return new SftpLogin(
                        host,
                        port == 0 ? 22 : port,
                        user,
                        password,
                        ssh && usesKey,
                        keyFile,
                        passphrase,
                        SftpLogin.Packing.NONE,
                        SftpLogin.ProxyType.HTTP,
                        proxy,
                        route.proxyPort(),
                        route.proxyUser(),
                        route.proxyPassword())
                .open(network, run.files());
    }
}
