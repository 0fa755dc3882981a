package org.samovar.ide;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.core.file.OutputClaims;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Flow;
import org.samovar.model.xml.KettleDocument;

/** A transformation or job that is open for editing. Only one thread touches its model; others get snapshots. */
public final class Document {
    private final KettleDocument xml;
    private Path path;
    private boolean untitled;

    private Document(KettleDocument xml, Path path, boolean untitled) {
        this.xml = xml;
        this.path = path;
        this.untitled = untitled;
    }

    public static Document read(Path path) throws IOException {
        return new Document(KettleDocument.read(Files.readAllBytes(path), Ide.DECLARATIONS), path, false);
    }

    /** Until it is saved, it runs as if it stood in the folder. A job begins with its Start entry. */
    public static Document untitled(FlowKind kind, String name, Path folder) {
        KettleDocument xml = kind == FlowKind.JOB
                ? KettleDocument.newJob(name, Ide.DECLARATIONS)
                : KettleDocument.newTransformation(name, Ide.DECLARATIONS);
        NodeType.all(kind).stream()
                .filter(type -> type.key().equals("SPECIAL"))
                .forEach(start -> NodeEdits.add(xml.root(), start.create(), 64, 96));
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
        byte[] content = xml.write();
        new FileChanges(new OutputClaims(new HashSet<>()))
                .write(Location.of(target), false, false, out -> out.write(content));
        movedTo(target);
    }

    public void movedTo(Path target) {
        path = target;
        untitled = false;
    }

    /** A copy as it stands now, saved or not. */
    public FlowFile snapshot() {
        return new FlowFile(EcoreUtil.copy(flow()), Location.of(path), Optional.empty());
    }
}
