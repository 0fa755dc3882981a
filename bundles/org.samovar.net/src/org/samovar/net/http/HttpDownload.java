package org.samovar.net.http;

import java.io.IOException;
import java.text.SimpleDateFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.net.Handled;
import org.samovar.net.Network;

@Entry(
        name = "HTTP",
        category = Entry.Category.NETWORK,
        summary = "Saves what a URL gives as a file, and can post a file to get it.")
@Stored("targetfilename_extension=targetfilename_extension|targetfilename_extention")
public record HttpDownload(
        @Expand @Label("URL") @AppliesIf("!forEachRow") String url,

        @Xml("uploadfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("!forEachRow") @Label("File to post")
        String upload,

        @Xml("targetfilename") @Expand @Refers(Refers.To.FILE) @AppliesIf("!forEachRow") @Label("File to save")
        String target,

        @Xml("file_appended") @Label("Append to it") boolean append,

        @Xml("date_time_added") @Label("Add the date and time to its name")
        boolean stamped,

        @Xml({"targetfilename_extension", "targetfilename_extention"}) @Expand @AppliesIf("stamped")
        String extension,

        @Xml("addfilenameresult") @Default("Y") @Label("Add it to the result")
        boolean addToResult,

        @Xml("run_every_row") @Label("Run for each result row")
        boolean forEachRow,

        @Xml("url_fieldname") @AppliesIf("forEachRow") @Label("Field with the URL") @Help("If blank, URL.")
        String urlField,

        @Xml("upload_fieldname")
        @AppliesIf("forEachRow")
        @Label("Field with the file to post")
        @Help("If blank, UPLOAD, where the rows have it.")
        String uploadField,

        @Xml("dest_fieldname")
        @AppliesIf("forEachRow")
        @Label("Field with the file to save")
        @Help("If blank, DESTINATION, and without that the file to save.")
        String targetField,

        @Xml("headers/header") List<Header> headers,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Login and proxy")
        Access access)
        implements EntryLogic {
    public record Header(
            @Xml("header_name") @Expand String name,
            @Xml("header_value") @Expand String value) {}

    public record Access(
            @Xml("username") @Expand @Label("User name") String user,
            @Shown(Shown.As.SECRET) String password,
            @Expand String proxyHost,
            @Default("80") @Lenient int proxyPort,

            @Xml("non_proxy_hosts") @Expand @Label("Hosts without the proxy") @Help("Such as localhost|*.example.com")
            String directHosts) {
        private boolean isDirect(String host) {
            return Stream.of(directHosts.split("\\|"))
                    .anyMatch(pattern -> FilenameUtils.wildcardMatch(host, pattern.strip(), IOCase.INSENSITIVE));
        }
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        Network network = Network.of(run);
        try (Web web = new Web(
                network.line(0, 0),
                new Web.Access(
                        network::tls,
                        access.user,
                        access.password,
                        false,
                        access.proxyHost.strip(),
                        access.proxyPort,
                        access::isDirect))) {
            Handled done = new Handled(previous, run, addToResult);
            if (!forEachRow) {
                done.add(fetch(web, url, upload, target, run));
                return done.result().withSuccess(true);
            }
            Tally tally = new Tally(Tally.Condition.NO_ERRORS, 0, run);
            for (Row row : previous.rows()) {
                tally.attempt(() -> done.add(fetch(
                        web,
                        text(row, urlField.isEmpty() ? "URL" : urlField, run),
                        text(row, uploadField, "UPLOAD", "", run),
                        text(row, targetField, "DESTINATION", target, run),
                        run)));
            }
            // As in Kettle, it is false without a row.
            return previous.rows().isEmpty() ? previous.withSuccess(false) : tally.judge(done.result());
        }
    }

    private Location fetch(Web web, String address, String toPost, String toSave, EntryRun run) throws IOException {
        String stamp = stamped
                ? new SimpleDateFormat("_yyyyMMdd_HHmmss").format(run.clock().millis())
                        + (extension.isEmpty() ? "" : "." + extension)
                : "";
        Location file = run.files().resolve(toSave + stamp);
        Request request = new Request(toPost.isEmpty() ? "GET" : "POST", address);
        headers.stream()
                .filter(header -> !header.value.isEmpty())
                .forEach(header -> request.header(header.name, header.value));
        if (!toPost.isEmpty()) {
            request.body(Request.Body.of(run.files().resolve(toPost)), "application/x-www-form-urlencoded");
        }
        run.changes().write(file, append, true, out -> {
            try (Answer answer = web.send(request)) {
                if (answer.status() != 200) {
                    throw answer.refusal();
                }
                run.log()
                        .write(
                                LogLevel.BASIC,
                                answer.request() + " gave " + answer.body().transferTo(out) + " bytes for " + file
                                        + ".");
            }
        });
        return file;
    }

    private static String text(Row row, String field, String usualField, String otherwise, EntryRun run) {
        if (!field.isEmpty()) {
            return text(row, field, run);
        }
        return row.schema().fields().stream().anyMatch(each -> each.name().equalsIgnoreCase(usualField))
                ? text(row, usualField, run)
                : otherwise;
    }

    private static String text(Row row, String field, EntryRun run) {
        return run.variables().expand(row.text(row.schema().indexOf(field), run.conversions()));
    }
}
