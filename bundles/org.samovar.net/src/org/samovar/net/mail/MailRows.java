package org.samovar.net.mail;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;
import org.samovar.core.OnFirstRowException;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.core.variable.Passwords;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.SeeksNames;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.net.Network;
import org.samovar.net.RowCalls;

@Step(
        name = "Mail",
        category = Step.Category.NETWORK,
        summary = "Sends a mail for each row. Its fields hold the addresses, the server and the text.")
@Stored({"embeddedimages/embeddedimage/image_name=embeddedimage", "embeddedimages/embeddedimage/content_id=contentid"})
public record MailRows(
        @Xml(".") @Label("Address fields") Parties addresses,
        @Xml(".") @Label("Message fields") Text message,
        @Xml(".") Style style,
        @Xml(".") @Label("Server fields") Server server,
        @Xml(".") Attached attachments,
        @Xml("embeddedimages/embeddedimage") List<Image> images)
        implements SeeksNames {
    public record Parties(
            @Xml("destination") @Refers(Refers.To.INPUT_FIELD) @Required
            String to,

            @Xml("destinationCc") @Refers(Refers.To.INPUT_FIELD)
            String cc,

            @Xml("destinationBCc") @Refers(Refers.To.INPUT_FIELD)
            String bcc,

            @Xml("replyto") @Refers(Refers.To.INPUT_FIELD) @Required @Label("Sender's address")
            String from,

            @Xml("replytoname") @Refers(Refers.To.INPUT_FIELD) @Label("Sender's name")
            String fromName,

            @Xml("replyToAddresses") @Refers(Refers.To.INPUT_FIELD)
            String replyTo) {}

    public record Text(
            @Refers(Refers.To.INPUT_FIELD) String subject,
            @Xml("comment") @Refers(Refers.To.INPUT_FIELD) String text,
            @Xml("include_date") @Label("Add the date") boolean dated,

            @Xml("only_comment") @Label("Leave out the contact")
            boolean textOnly,

            @Refers(Refers.To.INPUT_FIELD) @AppliesIf("!textOnly")
            String contactPerson,

            @Refers(Refers.To.INPUT_FIELD) @AppliesIf("!textOnly")
            String contactPhone) {}

    public record Server(
            @Xml("server") @Refers(Refers.To.INPUT_FIELD) @Required
            String host,

            @Refers(Refers.To.INPUT_FIELD) String port,
            @Xml("use_auth") @Label("Log in") boolean logsIn,

            @Xml("auth_user") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("logsIn") @Label("User name")
            String user,

            @Xml("auth_password") @Shown(Shown.As.SECRET) @AppliesIf("logsIn") @Label("Name of the password's field")
            String password,

            @Xml(".") @Label("Encryption") Security security) {}

    public record Attached(
            @Xml("attachContentFromField") @Label("Attach the content of a field")
            boolean fromContent,

            @Xml("attachContentField")
            @Refers(Refers.To.INPUT_FIELD)
            @AppliesIf("fromContent")
            @Label("Field with the content")
            String contentField,

            @Xml("attachContentFileNameField")
            @Refers(Refers.To.INPUT_FIELD)
            @AppliesIf("fromContent")
            @Label("Field with its file name")
            String contentNameField,

            @Xml("sourcefilefoldername") @Expand @Refers(Refers.To.FILE) @AppliesIf("!inField") @Label("File or folder")
            String file,

            @Xml("sourcewildcard") @Expand @AppliesIf("!inField")
            String wildcard,

            @Xml("include_subfolders") boolean subfolders,

            @Xml("isFilenameDynamic") @Label("Take the file or folder from a field")
            boolean inField,

            @Xml("dynamicFieldname")
            @Refers(Refers.To.INPUT_FIELD)
            @AppliesIf("inField")
            @Label("Field with the file or folder")
            String fileField,

            @Xml("dynamicWildcard")
            @Refers(Refers.To.INPUT_FIELD)
            @AppliesIf("inField")
            @Label("Field with the wildcard")
            String wildcardField,

            @Xml("zip_files") @Label("Zip the files") boolean zipped,

            @Xml("zip_limit_size") @Lenient @AppliesIf("zipped") @Label("Only if they are larger than (MB)")
            int zipAbove,

            @Xml("zip_name") @Expand @AppliesIf("zipped") @Label("Name of the archive")
            String zipName,

            @Xml("zipFilenameDynamic") @AppliesIf("zipped") @Label("Take that name from a field")
            boolean zipNameInField,

            @Xml("dynamicZipFilename")
            @Refers(Refers.To.INPUT_FIELD)
            @AppliesIf("zipNameInField")
            @Label("Field with that name")
            String zipNameField) {
        private List<String> fields() {
            return fromContent
                    ? List.of(contentField, contentNameField)
                    : List.of(
                            inField ? fileField : "",
                            inField ? wildcardField : "",
                            zipped && zipNameInField ? zipNameField : "");
        }

        private List<Letter.Attachment> of(RowCalls.Values row, FileAccess access, Zipped zip) throws IOException {
            if (fromContent) {
                byte[] content = row.bytes(contentField, StandardCharsets.UTF_8);
                if (row.text(contentNameField).isBlank()) {
                    throw new IOException("The attachment has no file name.");
                }
                return List.of(
                        new Letter.Attachment(row.text(contentNameField), () -> new ByteArrayInputStream(content)));
            }
            String name = inField ? row.text(fileField) : file;
            List<Location> files = name.isBlank()
                    ? List.of()
                    : new FileSelection(name, inField ? row.text(wildcardField) : wildcard, "", true, subfolders)
                            .existing(access);
            long size = 0;
            for (Location each : files) {
                size += each.size();
            }
            return zipped && (zipAbove <= 0 || size > (long) zipAbove << 20)
                    ? zip.pack(files, zipNameInField ? row.text(zipNameField) : zipName)
                    : files.stream().map(Letter.Attachment::of).toList();
        }
    }

    @Override
    public Plan bind(StepContext step) {
        // Kettle obfuscates the name of this field as if it were the password.
        String passwordField = server.logsIn ? server.password : "";
        if (server.logsIn
                && step.input().fields().stream()
                        .noneMatch(field -> field.name().equalsIgnoreCase(passwordField))) {
            throw new OnFirstRowException(
                    "The input has no field of the name that is given for the password's field.", null);
        }
        List<String> read = new ArrayList<>(List.of(
                addresses.to,
                addresses.cc,
                addresses.bcc,
                addresses.from,
                addresses.fromName,
                addresses.replyTo,
                message.subject,
                message.text,
                message.contactPerson,
                message.contactPhone,
                server.host,
                server.port,
                server.logsIn ? server.user : "",
                passwordField));
        read.addAll(attachments.fields());
        return RowCalls.plan(step, read, List.of(), "MAIL001", run -> {
            if (run.changes().isEmpty()) {
                run.log().write(LogLevel.BASIC, "A preview sends no mail.");
                return _ -> new Object[0];
            }
            Map<String, Location> pictures = Image.find(images, run);
            return row -> {
                try (Zipped zip = new Zipped()) {
                    Smtp smtp = new Smtp(
                            row.text(server.host).strip(),
                            port(row),
                            server.security,
                            server.logsIn,
                            row.text(server.user),
                            Passwords.reveal(step.variables().expand(row.text(passwordField))));
                    smtp.send(
                            new Letter(
                                    parties(row),
                                    row.text(message.subject),
                                    text(row, run),
                                    style,
                                    attachments.of(row, run.files(), zip),
                                    pictures),
                            Network.of(run));
                }
                return new Object[0];
            };
        });
    }

    private Letter.Parties parties(RowCalls.Values row) {
        return new Letter.Parties(
                row.text(addresses.from),
                row.text(addresses.fromName),
                row.text(addresses.to),
                row.text(addresses.cc),
                row.text(addresses.bcc),
                row.text(addresses.replyTo));
    }

    private String text(RowCalls.Values row, StepRun run) {
        String own = row.text(message.text);
        return (own.isEmpty() ? "" : own + "\n\n")
                + style.markUp((message.dated ? Letter.dated(run) : "")
                        + (message.textOnly
                                ? ""
                                : Letter.contact(row.text(message.contactPerson), row.text(message.contactPhone))));
    }

    private int port(RowCalls.Values row) {
        String text = row.text(server.port).strip();
        if (text.isEmpty()) {
            return 0;
        }
        int port =
                row.row().get(server.port) instanceof Number number ? number.intValue() : NumberUtils.toInt(text, -1);
        if (port < 0 || port > 65_535) {
            throw new SamovarException(
                    "The field '" + server.port + "' holds '" + text + "', but must hold a port number.");
        }
        return port;
    }

    /** The name of the password's field is stored obfuscated, so a rename cannot follow it. */
    @Override
    public boolean seeks(String field) {
        return server.logsIn && server.password.equalsIgnoreCase(field);
    }
}
