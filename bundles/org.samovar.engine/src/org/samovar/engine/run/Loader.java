package org.samovar.engine.run;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.eclipse.emf.common.util.CommonUtil;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Registry;
import org.samovar.engine.Repository;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.xml.KettleDocument;

/** Reads transformations and jobs. */
public final class Loader {
    private static final String EMF_CLEANER = "org.eclipse.emf.common.util.ReferenceClearingQueue";

    private final DeclarationCache declarations;

    static {
        // Unless told not to while it loads, EMF starts a thread that outlives every engine.
        if (System.getProperty(EMF_CLEANER) == null) {
            System.setProperty(EMF_CLEANER, "false");
            CommonUtil.intern("");
            System.clearProperty(EMF_CLEANER);
        }
    }

    public Loader(Registry registry) {
        declarations = DeclarationCache.of(registry);
    }

    public FlowFile read(Location location, Optional<String> repositoryFolder) {
        try (InputStream in = location.read()) {
            return parse(in.readAllBytes(), location, repositoryFolder);
        } catch (IOException e) {
            throw failure(location, e);
        }
    }

    public Optional<FlowFile> read(Repository repository, String folder, String name, FlowKind kind)
            throws IOException {
        RepositoryPath path = RepositoryPath.of(folder, name);
        return repository
                .find(path.folder(), path.name(), kind)
                .map(found -> read(found, Optional.of(path.folder())).require(kind));
    }

    public FlowFile parse(byte[] content, Location location, Optional<String> repositoryFolder) {
        try {
            return new FlowFile(KettleDocument.read(content, declarations).root(), location, repositoryFolder);
        } catch (SamovarException e) {
            throw failure(location, e);
        }
    }

    private static SamovarException failure(Location location, Exception cause) {
        return new SamovarException("Cannot load " + location + ": " + SamovarException.describe(cause), cause);
    }
}
