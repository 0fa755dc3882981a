package org.samovar.search;

import static org.samovar.search.Messages.message;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IStartup;
import org.samovar.core.SamovarException;
import org.samovar.core.variable.KettleHome;
import org.samovar.core.variable.Variables;
import org.samovar.ide.Ide;
import org.samovar.repository.Repositories;
import org.samovar.search.index.Catalog;
import org.samovar.search.index.Facts;
import org.samovar.search.index.FlowIndex;
import org.samovar.search.index.Projects;

/** The index of the open projects. It is built in the background and follows their changes, so a query has little to read. */
public final class WorkspaceIndex {
    public static final WorkspaceIndex INSTANCE = new WorkspaceIndex();
    private static final int CALM_MILLIS = 200;

    private final FlowIndex index = new FlowIndex();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Job update = Job.create(message("index.progress"), (ICoreRunnable) _ -> {
        index.current(roots().keySet());
        listeners.forEach(Runnable::run);
    });

    /** Starts it with the workbench. */
    public static final class Startup implements IStartup {
        @Override
        public void earlyStartup() {
            ResourcesPlugin.getWorkspace()
                    .addResourceChangeListener(INSTANCE::changed, IResourceChangeEvent.POST_CHANGE);
            INSTANCE.update.setSystem(true);
            INSTANCE.update.schedule();
        }
    }

    private WorkspaceIndex() {}

    /** The files as they are now, with these contents in place of what is saved. It waits until all are read. */
    public Catalog catalog(Map<Path, byte[]> unsaved) throws IOException {
        try {
            Projects projects = projects();
            List<Facts> all = new ArrayList<>(index.current(projects.roots().keySet()));
            unsaved.forEach((file, content) -> all.add(Facts.of(file, content)));
            return new Catalog(projects, all);
        } catch (CoreException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** The listener hears of changes, on any thread, for as long as the widget lives. */
    void listen(Widget owner, Runnable listener) {
        listeners.add(listener);
        owner.addListener(SWT.Dispose, _ -> listeners.remove(listener));
    }

    private void changed(IResourceChangeEvent event) {
        if (matters(event.getDelta())) {
            update.schedule(CALM_MILLIS);
        }
    }

    private boolean matters(IResourceDelta delta) {
        IResource resource = delta.getResource();
        boolean matters = delta.getKind() != IResourceDelta.CHANGED || (delta.getFlags() & IResourceDelta.OPEN) != 0;
        if ((delta.getFlags() & IResourceDelta.CONTENT) != 0
                && FlowIndex.isFlowName(resource.getName())
                && resource.getLocation() != null) {
            index.forget(resource.getLocation().toPath());
            matters = true;
        }
        for (IResourceDelta child : delta.getAffectedChildren()) {
            matters |= matters(child);
        }
        return matters;
    }

    static Projects projects() throws CoreException {
        Variables variables = new Variables(KettleHome.variables());
        return new Projects(roots(), repositories(variables), variables);
    }

    private static Map<Path, String> roots() throws CoreException {
        Map<Path, String> roots = new HashMap<>();
        ResourcesPlugin.getWorkspace()
                .getRoot()
                .accept(
                        proxy -> {
                            if (proxy.isAccessible()
                                    && (proxy.getType() == IResource.PROJECT || proxy.isLinked())
                                    && proxy.requestResource().getLocation() != null) {
                                roots.put(
                                        proxy.requestResource().getLocation().toPath(),
                                        proxy.requestFullPath().makeRelative().toString());
                            }
                            return proxy.isAccessible();
                        },
                        IResource.NONE);
        return roots;
    }

    /** Without them, the top of a repository is still found among the folders above a file. */
    private static List<Path> repositories(Variables variables) {
        List<Path> folders = new ArrayList<>();
        try {
            for (Repositories.Definition definition : Repositories.ofUser().definitions()) {
                String place = variables.expand(definition.place());
                if (definition.type().equals(Repositories.IN_FILES) && place.matches("(file:|/|[A-Za-z]:[/\\\\]).*")) {
                    Ide.ENGINE.connector().files().resolve(place).localPath().ifPresent(folders::add);
                }
            }
        } catch (IOException e) {
            ILog.get().warn(SamovarException.describe(e), e);
        }
        return folders;
    }
}
