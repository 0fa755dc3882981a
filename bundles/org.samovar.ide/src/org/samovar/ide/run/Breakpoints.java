package org.samovar.ide.run;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.samovar.engine.Hold;
import org.samovar.ide.Ide;
import org.samovar.ide.check.Markers;
import org.samovar.model.JobEntry;

/** The breakpoints of jobs. They are markers, which the workspace keeps, and which follow a file that is moved. */
public final class Breakpoints {

    private static final String TYPE = Ide.ID + ".breakpoint";
    private static final String COPY = "copy";

    private Breakpoints() {}

    /** An entry as it is drawn. */
    public record Place(String entry, int copy) {
        public static Place of(JobEntry entry) {
            return new Place(entry.getName(), entry.getCopyNumber());
        }

        public static Place of(Hold hold) {
            return new Place(hold.entry(), hold.copy());
        }

        private static Place of(IMarker marker) {
            return new Place(marker.getAttribute(Markers.NODE, ""), marker.getAttribute(COPY, 0));
        }
    }

    public static Set<Place> in(Path job) {
        return markers(job).stream().map(Place::of).collect(Collectors.toCollection(HashSet::new));
    }

    /** Replaces those of one job. */
    public static void store(Path job, Set<Place> places) throws CoreException {
        Set<Place> missing = new HashSet<>(places);
        for (IMarker marker : markers(job)) {
            if (!missing.remove(Place.of(marker))) {
                marker.delete();
            }
        }
        for (Place place : missing) {
            holder(job)
                    .createMarker(
                            TYPE,
                            Map.of(Markers.FILE, job.toString(), Markers.NODE, place.entry(), COPY, place.copy()));
        }
    }

    private static List<IMarker> markers(Path job) {
        IResource holder = holder(job);
        try {
            return Stream.of(holder.findMarkers(TYPE, false, IResource.DEPTH_ZERO))
                    .filter(marker ->
                            holder instanceof IFile || job.toString().equals(marker.getAttribute(Markers.FILE, "")))
                    .toList();
        } catch (CoreException _) {
            // The file has just been deleted, or its project closed.
            return List.of();
        }
    }

    private static IResource holder(Path job) {
        return Markers.fileAt(job)
                .map(IResource.class::cast)
                .orElse(ResourcesPlugin.getWorkspace().getRoot());
    }
}
