package org.samovar.net.transfer;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;
import org.samovar.net.Names;
import org.samovar.net.Network;
import org.samovar.net.RowCalls;

@Step(
        name = "SFTP put",
        category = Step.Category.NETWORK,
        summary = "Uploads each row's file, or the content of a field, to an SFTP server.")
public record SftpPutRows(
        @Xml("sourceFileFieldName") @Expand @Refers(Refers.To.INPUT_FIELD) @Required @Label("Field with the file")
        String sourceField,

        @Xml("inputIsStream") @Label("That field holds the content itself")
        boolean holdsContent,

        @Xml("remoteDirectoryFieldName")
        @Expand
        @Refers(Refers.To.INPUT_FIELD)
        @Required
        @Label("Field with the remote folder")
        String folderField,

        @Xml("createRemoteFolder") @Label("Create the remote folder")
        boolean createRemoteFolder,

        @Xml("remoteFilenameFieldName")
        @Expand
        @Refers(Refers.To.INPUT_FIELD)
        @AppliesIf("holdsContent")
        @Label("Field with the remote name")
        String nameField,

        @Xml("aftersftpput") @Lenient @AppliesIf("!holdsContent")
        Afterwards afterwards,

        @Shown(Shown.As.NEVER) boolean remove,

        @Xml("destinationfolderFieldName")
        @Expand
        @Refers(Refers.To.INPUT_FIELD)
        @AppliesIf("afterwards=MOVE")
        @Label("Field with the folder to move it to")
        String moveField,

        @Xml("createdestinationfolder") @AppliesIf("afterwards=MOVE") @Label("Create that folder")
        boolean createMoveFolder,

        @Xml("addFilenameResut") @AppliesIf("afterwards=KEEP") @Label("Add the files to the result")
        boolean addToResult,

        @Xml(".") SftpLogin server)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        List<String> read = List.of(
                sourceField,
                folderField,
                holdsContent ? nameField : "",
                afterwards == Afterwards.MOVE ? moveField : "");
        return RowCalls.plan(step, read, List.of(), "SFTPPUT001", run -> {
            if (run.changes().isEmpty()) {
                run.log().write(LogLevel.BASIC, "A preview uploads nothing.");
                return _ -> new Object[0];
            }
            Server remote = run.own(server.open(Network.of(run), run.files()));
            FileChanges changes = run.changes().get();
            return row -> {
                put(row, remote, changes, run);
                return new Object[0];
            };
        });
    }

    private void put(RowCalls.Values row, Server remote, FileChanges changes, StepRun run) throws IOException {
        if (row.text(sourceField).isEmpty()) {
            throw new IOException("The field '" + sourceField + "' is empty.");
        }
        if (holdsContent) {
            String name = row.text(nameField);
            if (!Names.isPlain(name)) {
                throw new IOException("The remote name '" + name
                        + "' is not a plain file name. Choose a field that holds one, without a folder.");
            }
            remote.upload(
                    new ByteArrayInputStream(row.bytes(sourceField, StandardCharsets.UTF_8)),
                    pathOf(name, row, remote));
            return;
        }
        Location file = run.files().resolve(row.text(sourceField));
        Afterwards after = afterwards.or(remove);
        Location folder = after == Afterwards.MOVE
                ? Afterwards.folder(row.text(moveField), createMoveFolder, run.files(), changes)
                : null;
        remote.upload(file, pathOf(file.name(), row, remote));
        after.apply(file, folder, changes);
        if (addToResult && after == Afterwards.KEEP) {
            run.addResultFile(file);
        }
    }

    private String pathOf(String name, RowCalls.Values row, Server remote) throws IOException {
        String folder = row.text(folderField).replace('\\', '/');
        if (createRemoteFolder) {
            remote.makeFolders(folder);
        } else if (!folder.isEmpty() && !remote.isFolder(folder)) {
            throw new IOException("There is no folder " + folder + " on " + server.host() + ".");
        }
        return Server.join(folder, name);
    }
}
