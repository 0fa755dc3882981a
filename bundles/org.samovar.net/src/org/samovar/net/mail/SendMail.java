package org.samovar.net.mail;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.net.Network;

@Entry(
        name = "Mail",
        category = Entry.Category.NETWORK,
        summary = "Sends a mail, with the previous result and its files.",
        keepsErrors = true)
@Stored({
    "filetypes/filetype=file_type",
    "embeddedimages/embeddedimage/image_name=embeddedimage",
    "embeddedimages/embeddedimage/content_id=contentid"
})
public record SendMail(
        @Xml(".") Parties addresses,
        @Xml(".") Text message,
        @Xml(".") Style style,
        @Xml(".") Server server,
        @Xml(".") Attached attachments,
        @Xml("embeddedimages/embeddedimage") List<Image> images)
        implements EntryLogic {
    public record Parties(
            @Xml("destination") @Expand @Help("Addresses, with spaces or commas between them.")
            String to,

            @Xml("destinationCc") @Expand String cc,
            @Xml("destinationBCc") @Expand String bcc,

            @Xml("replyto") @Expand @Required @Label("Sender's address")
            String from,

            @Xml("replytoname") @Expand @Label("Sender's name")
            String fromName,

            @Xml("replyToAddresses") @Expand String replyTo) {}

    public record Text(
            @Expand String subject,
            @Xml("comment") @Expand @Shown(Shown.As.LINES) String text,
            @Xml("include_date") @Label("Add the date") boolean dated,

            @Xml("only_comment") @Label("Leave out the job, its result and the contact")
            boolean textOnly,

            @Expand @AppliesIf("!textOnly") String contactPerson,
            @Expand @AppliesIf("!textOnly") String contactPhone) {}

    public record Server(
            @Xml("server") @Expand @Required String host,

            @Initial("") @Help("If blank, 25, or 465 with SSL.")
            int port,

            @Xml("use_auth") @Label("Log in") boolean logsIn,

            @Xml("auth_user") @Expand @AppliesIf("logsIn") @Label("User name")
            String user,

            @Xml("auth_password") @Shown(Shown.As.SECRET) @AppliesIf("logsIn")
            String password,

            @Xml(".") @Label("Encryption") Security security) {}

    public record Attached(
            @Xml("include_files") @Label("Attach the result files")
            boolean enabled,

            @Xml("filetypes/filetype") @Lenient @AppliesIf("enabled") @Label("Kinds of file")
            List<Kind> kinds,

            @Xml("zip_files") @AppliesIf("enabled") @Label("Zip them")
            boolean zipped,

            @Xml("zip_name") @Expand @AppliesIf("zipped") @Label("Name of the archive")
            String zipName) {}

    /** The kinds of result file, as this entry stores them. */
    public enum Kind {
        @Spelling("GENERAL")
        GENERAL,
        @Spelling("LOG")
        LOG,
        @Spelling({"ERRORLINE", "Error line"})
        ERRORLINE,
        @Spelling("ERROR")
        ERROR,
        @Spelling("WARNING")
        WARNING
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        String text = text(previous, run);
        List<Location> files = files(previous, run);
        try (Zipped zip = new Zipped()) {
            Letter letter = new Letter(
                    new Letter.Parties(
                            addresses.from,
                            addresses.fromName,
                            addresses.to,
                            addresses.cc,
                            addresses.bcc,
                            addresses.replyTo),
                    message.subject,
                    text,
                    style,
                    attachments.zipped
                            ? zip.pack(files, attachments.zipName)
                            : files.stream().map(Letter.Attachment::of).toList(),
                    Image.find(
                            images.stream()
                                    .filter(image -> text.contains("cid:" + image.id()))
                                    .toList(),
                            run));
            new Smtp(server.host.strip(), server.port, server.security, server.logsIn, server.user, server.password)
                    .send(letter, Network.of(run));
        }
        return previous.with(true, 0);
    }

    private String text(Result previous, EntryRun run) {
        StringBuilder added = new StringBuilder(message.dated ? Letter.dated(run) : "");
        if (!message.textOnly) {
            added.append("Job: " + run.invocation().file().name() + "\nEntry: " + run.name() + "\n\n");
            added.append("Previous result: " + previous.success() + "\nErrors: " + previous.errors() + "\nExit status: "
                    + previous.exitStatus() + "\n");
            for (Result.Lines kind : Result.Lines.values()) {
                added.append("Lines " + kind.name().toLowerCase(Locale.ROOT) + ": " + previous.lines(kind) + "\n");
            }
            added.append("\n" + Letter.contact(message.contactPerson, message.contactPhone));
        }
        String own = message.text.isEmpty() ? "" : message.text + "\n\n";
        if (!style.html()) {
            return own + added;
        }
        return (message.textOnly ? own : own.replace("\n", "<br>")) + style.markUp(added.toString());
    }

    /** A missing file must not keep back the mail that tells of a failure. */
    private List<Location> files(Result previous, EntryRun run) throws IOException {
        List<Location> files = new ArrayList<>();
        for (ResultFile listed : previous.files().list()) {
            if (attachments.enabled
                    && attachments.kinds.contains(Kind.valueOf(listed.kind().name()))) {
                if (listed.location().exists() && !listed.location().isFolder()) {
                    files.add(listed.location());
                } else {
                    run.log().warn(listed.location() + " is no file any more, and is not attached.");
                }
            }
        }
        return files;
    }
}
