package org.samovar.ide.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.samovar.engine.Inspection;
import org.samovar.engine.Remedy;
import org.samovar.ide.Ide;

/** Shows findings in the Problems view. */
public final class Markers {
    public static final String TYPE = Ide.ID + ".problem";
    /** The name of the step or entry. */
    public static final String NODE = "node";

    public static final String FILE = "file";

    /** The kind, subject and names of a remedy, a line each; blank if there is none. */
    private static final String REMEDY = "remedy";

    private Markers() {}

    public static Optional<Remedy> remedyOf(IMarker marker) {
        List<String> lines = List.of(marker.getAttribute(REMEDY, "").split("\n", -1));
        return lines.size() < 2
                ? Optional.empty()
                : Optional.of(new Remedy(
                        Remedy.Kind.valueOf(lines.getFirst()), lines.get(1), lines.subList(2, lines.size())));
    }

    private static String text(Remedy remedy) {
        return Stream.concat(Stream.of(remedy.kind().name(), remedy.subject()), remedy.names().stream())
                .collect(Collectors.joining("\n"));
    }

    /** The workspace's file at a path, if it has one. */
    public static Optional<IFile> fileAt(Path path) {
        return Stream.of(ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(path.toUri()))
                .filter(IFile::exists)
                .findFirst();
    }

    /** Replaces those of one file. A file outside the workspace has its markers on the workspace's root. */
    public static void show(Path path, List<Inspection.Finding> findings) throws CoreException {
        show(
                fileAt(path)
                        .map(IResource.class::cast)
                        .orElse(ResourcesPlugin.getWorkspace().getRoot()),
                path,
                findings);
    }

    /** Does nothing if the resource has left the workspace meanwhile. */
    static void show(IResource resource, Path path, List<Inspection.Finding> findings) throws CoreException {
        try {
            replace(resource, path, findings);
        } catch (CoreException e) {
            if (resource.exists()) {
                throw e;
            }
        }
    }

    private static void replace(IResource resource, Path path, List<Inspection.Finding> findings) throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        workspace.run(
                _ -> {
                    List<Map<String, Object>> missing = new ArrayList<>();
                    findings.forEach(finding -> missing.add(attributes(finding, path, resource)));
                    // One that still holds is kept: the view lags, and could not open a deleted one.
                    for (IMarker old : resource.findMarkers(TYPE, false, IResource.DEPTH_ZERO)) {
                        if ((resource instanceof IFile || path.toString().equals(old.getAttribute(FILE)))
                                && !missing.remove(Map.copyOf(old.getAttributes()))) {
                            old.delete();
                        }
                    }
                    for (Map<String, Object> attributes : missing) {
                        resource.createMarker(TYPE, attributes);
                    }
                },
                null,
                IWorkspace.AVOID_UPDATE,
                null);
    }

    private static Map<String, Object> attributes(Inspection.Finding finding, Path path, IResource resource) {
        return Map.of(
                IMarker.SEVERITY,
                finding.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING,
                IMarker.MESSAGE,
                StringUtils.abbreviate(finding.message(), 2000),
                IMarker.LOCATION,
                resource instanceof IFile ? finding.node() : path.getFileName() + ": " + finding.node(),
                NODE,
                finding.node(),
                REMEDY,
                finding.remedy().map(Markers::text).orElse(""),
                FILE,
                path.toString());
    }
}
