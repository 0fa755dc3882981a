package org.samovar.ide.check;

import static org.samovar.ide.Messages.message;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Inspection;
import org.samovar.ide.Ide;

/** Checks the workspace's transformations and jobs in the background: all at first, and then each one that changes. */
public final class WorkspaceCheck extends org.eclipse.core.runtime.jobs.Job implements IResourceChangeListener {
    private final Set<IResource> waiting = ConcurrentHashMap.newKeySet();

    public WorkspaceCheck() {
        super(message("check.progress"));
        setPriority(DECORATE);
    }

    public void start() {
        ResourcesPlugin.getWorkspace().addResourceChangeListener(this, IResourceChangeEvent.POST_CHANGE);
        waiting.add(ResourcesPlugin.getWorkspace().getRoot());
        schedule();
    }

    @Override
    public void resourceChanged(IResourceChangeEvent event) {
        collect(event.getDelta());
        if (!waiting.isEmpty()) {
            schedule(300);
        }
    }

    private void collect(IResourceDelta delta) {
        if (isFlow(delta.getResource())
                && (delta.getKind() == IResourceDelta.ADDED || (delta.getFlags() & IResourceDelta.CONTENT) != 0)) {
            waiting.add(delta.getResource());
        }
        Stream.of(delta.getAffectedChildren()).forEach(this::collect);
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        try {
            for (IResource root : List.copyOf(waiting)) {
                waiting.remove(root);
                if (root.isAccessible()) {
                    root.accept(resource -> {
                        if (isFlow(resource) && resource.getLocation() != null && !monitor.isCanceled()) {
                            check(resource.getLocation().toPath());
                        }
                        return true;
                    });
                }
            }
            return Status.OK_STATUS;
        } catch (CoreException e) {
            return e.getStatus();
        }
    }

    private static boolean isFlow(IResource resource) {
        return resource instanceof IFile
                && Stream.of(FlowKind.values())
                        .anyMatch(kind -> resource.getName().endsWith(kind.extension()));
    }

    /** Shows the findings of a workspace file as it is saved. Any other file loses its markers. */
    public static void check(Path path) throws CoreException {
        Optional<IFile> file = Markers.fileAt(path);
        if (file.isPresent()) {
            Markers.show(
                    file.get(), path, inspect(() -> Ide.load(path), Set.of()).findings());
        } else {
            Markers.show(path, List.of());
        }
    }

    /** A file that cannot be read or inspected has that as its finding. Only the named steps ask their databases. */
    public static Inspection inspect(Supplier<FlowFile> source, Set<String> asking) {
        try {
            FlowFile file = source.get();
            return Ide.ENGINE.inspect(file, Ide.options(file), Ide.FIELDS, asking);
        } catch (IOException | SamovarException e) {
            return new Inspection(
                    Map.of(),
                    Map.of(),
                    Map.of(),
                    List.of(),
                    List.of(new Inspection.Finding("", true, SamovarException.describe(e))));
        }
    }
}
