package org.samovar.ide.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.samovar.engine.Inspection;
import org.samovar.ide.Ide;

/** Shows findings in the Problems view. */
public final class Markers {
    public static final String TYPE = Ide.ID + ".problem";
    /** The name of the step or entry. */
    public static final String NODE = "node";

    public static final String FILE = "file";

    private Markers() {}

    /** The workspace's file at a path, if it has one. */
    public static Optional<IFile> fileAt(Path path) {
        return Stream.of(ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(path.toUri()))
                .filter(IFile::exists)
                .findFirst();
    }

    /** Replaces those of one file. A file outside the workspace has its markers on the workspace's root. */
    public static void show(Path path, List<Inspection.Finding> findings) throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IResource resource = fileAt(path).map(IResource.class::cast).orElse(workspace.getRoot());
        workspace.run(
                _ -> {
                    for (IMarker old : resource.findMarkers(TYPE, false, IResource.DEPTH_ZERO)) {
                        if (resource instanceof IFile || path.toString().equals(old.getAttribute(FILE))) {
                            old.delete();
                        }
                    }
                    for (Inspection.Finding finding : findings) {
                        String place =
                                resource instanceof IFile ? finding.node() : path.getFileName() + ": " + finding.node();
                        resource.createMarker(
                                TYPE,
                                Map.of(
                                        IMarker.SEVERITY,
                                        finding.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING,
                                        IMarker.MESSAGE,
                                        StringUtils.abbreviate(finding.message(), 2000),
                                        IMarker.LOCATION,
                                        place,
                                        NODE,
                                        finding.node(),
                                        FILE,
                                        path.toString()));
                    }
                },
                null,
                IWorkspace.AVOID_UPDATE,
                null);
    }
}
