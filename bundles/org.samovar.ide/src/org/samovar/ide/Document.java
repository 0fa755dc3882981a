package org.samovar.ide;

import static org.samovar.ide.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Flow;
import org.samovar.model.xml.KettleDocument;
import org.samovar.repository.Transfer;

/** A transformation or job that is open for editing. Only one thread touches its model; others get snapshots. */
public final class Document {
    private final KettleDocument xml;
    private Path path;
    private boolean untitled;
    private String version = "";
    private List<ConnectionSpec> savedConnections;

    private Document(KettleDocument xml, Path path, boolean untitled) {
        this.xml = xml;
        this.path = path;
        this.untitled = untitled;
        savedConnections = connections();
    }

    /** For an object of a database repository, it waits for the database. */
    public static Document read(Path path) throws IOException {
        byte[] xml = Session.isInDatabase(path) ? Session.required(path).read(path) : Files.readAllBytes(path);
        Document document = new Document(KettleDocument.read(xml, Ide.DECLARATIONS), path, false);
        document.version = versionOf(document.flow());
        return document;
    }

    /** Who saved it last, and when. */
    public static String versionOf(byte[] xml) {
        return versionOf(KettleDocument.read(xml, _ -> Optional.empty()).root());
    }

    private static String versionOf(Flow flow) {
        return flow.getModifiedUser() + " " + flow.getModifiedDate();
    }

    /** Until it is saved, it runs as if it stood in the folder. A job begins with its Start entry. */
    public static Document untitled(FlowKind kind, String name, Path folder) {
        KettleDocument xml = kind == FlowKind.JOB
                ? KettleDocument.newJob(name, Ide.DECLARATIONS)
                : KettleDocument.newTransformation(name, Ide.DECLARATIONS);
        NodeType.all(kind).stream()
                .filter(type -> type.key().equals("SPECIAL"))
                .forEach(start -> NodeEdits.add(xml.root(), start.create(), 64, 96));
        Session.holding(folder).ifPresent(session -> xml.root().getConnections().addAll(session.connections()));
        return new Document(xml, folder.resolve(name + kind.extension()), true);
    }

    public Flow flow() {
        return xml.root();
    }

    public FlowKind kind() {
        return Flows.kindOf(flow());
    }

    public KettleDocument xml() {
        return xml;
    }

    public Path path() {
        return path;
    }

    public boolean isUntitled() {
        return untitled;
    }

    /** The file is replaced whole or not at all. */
    public void saveAs(Path target) throws IOException {
        Optional<String> unknown =
                Session.isInDatabase(path) ? Transfer.unwritableType(xml.write(), Ide.DECLARATIONS) : Optional.empty();
        if (unknown.isPresent()) {
            throw new IOException(message("file.unknownType", unknown.get()));
        }
        FileChanges.replace(Location.of(target), xml.write());
        movedTo(target);
    }

    /** Notes what a repository has stored of it. */
    public void savedAs(Path target, byte[] stored) {
        version = versionOf(stored);
        savedConnections = connections();
        movedTo(target);
    }

    /** As {@link #versionOf} gives it for what was read or saved last. */
    public String version() {
        return version;
    }

    /** The names of those that have been added or edited since then. */
    public List<String> changedConnections() {
        return connections().stream()
                .filter(spec -> !savedConnections.contains(spec))
                .map(ConnectionSpec::name)
                .toList();
    }

    private List<ConnectionSpec> connections() {
        return flow().getConnections().stream().map(ConnectionSpec::of).toList();
    }

    public void movedTo(Path target) {
        path = target;
        untitled = false;
    }

    /** A copy as it stands now, saved or not. */
    public FlowFile snapshot() {
        return new FlowFile(
                EcoreUtil.copy(flow()),
                Location.of(path),
                Session.holding(path).map(session -> session.itemAt(path).folder()));
    }
}
