package org.samovar.search;

import static org.samovar.search.Messages.message;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Flows;
import org.samovar.search.index.Catalog;
import org.samovar.search.index.Query;
import org.samovar.ui.Icons;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.FlowEditor;

/** The usages of one thing, by file. It searches again whenever a file or an open editor changes. */
public final class UsagesView extends ViewPart {
    public static final String ID = "org.samovar.search.usages";
    private static final int CALM_MILLIS = 300;
    private static final int ROWS_AT_ONCE = 200;

    private final Job search = Job.createSystem(message("find.title"), (ICoreRunnable) _ -> search());
    private final Set<FlowEditor> watched = Collections.newSetFromMap(new WeakHashMap<>());
    private TreeViewer viewer;
    private volatile Query query;
    private Catalog.Answer shown;

    /** A line of the tree: a file if it has children, or else a usage. */
    private record Row(Path file, String node, String icon, boolean isQuiet, List<String> cells, List<Row> children) {}

    public static void show(Query query) {
        Ui.attempt(message("find.title"), () -> ((UsagesView) Ui.page().showView(ID)).start(query));
    }

    @Override
    public void createPartControl(Composite parent) {
        viewer = new TreeViewer(parent, SWT.FULL_SELECTION);
        viewer.getTree().setHeaderVisible(true);
        viewer.setUseHashlookup(true);
        viewer.setDisplayIncrementally(ROWS_AT_ONCE);
        viewer.setContentProvider(new Rows());
        addColumn(message("view.where"), 320);
        addColumn(message("view.use"), 120);
        addColumn(message("view.setting"), 190);
        addColumn(message("view.text"), 400);
        viewer.addOpenListener(event -> {
            if (((IStructuredSelection) event.getSelection()).getFirstElement() instanceof Row row) {
                OpenFiles.show(row.file, row.node);
            }
        });
        getViewSite()
                .getActionBars()
                .getToolBarManager()
                .add(Ui.action(message("view.again"), "refresh", search::schedule));
        setContentDescription(message("view.empty"));
        WorkspaceIndex.INSTANCE.listen(parent, search::schedule);
        watchEditors(parent);
    }

    private void watchEditors(Composite owner) {
        Runnable watch = () -> {
            OpenFiles.editors().stream()
                    .filter(watched::add)
                    .forEach(editor ->
                            editor.editing().listen(editor.diagram().canvas(), () -> search.schedule(CALM_MILLIS)));
            search.schedule(CALM_MILLIS);
        };
        IPartListener2 parts = new IPartListener2() {
            @Override
            public void partOpened(IWorkbenchPartReference part) {
                Ui.later(owner, watch);
            }

            @Override
            public void partClosed(IWorkbenchPartReference part) {
                Ui.later(owner, watch);
            }
        };
        IWorkbenchPage page = getSite().getPage();
        page.addPartListener(parts);
        owner.addListener(SWT.Dispose, _ -> {
            page.removePartListener(parts);
            query = null;
        });
        Ui.later(owner, watch);
    }

    private void addColumn(String title, int width) {
        int index = viewer.getTree().getColumnCount();
        TreeViewerColumn column = new TreeViewerColumn(viewer, SWT.NONE);
        column.getColumn().setText(title);
        column.getColumn().setWidth(width);
        column.setLabelProvider(new ColumnLabelProvider() {
            @Override
            public String getText(Object element) {
                return ((Row) element).cells.get(index);
            }

            @Override
            public Image getImage(Object element) {
                return index == 0 ? Icons.of(((Row) element).icon) : null;
            }

            @Override
            public Color getForeground(Object element) {
                return index == 1 && ((Row) element).isQuiet ? Tint.QUIET.color() : null;
            }
        });
    }

    private void start(Query wanted) {
        query = wanted;
        showNothing(message("view.searching", wanted.kind().label(), wanted.name()));
        search.cancel();
        search.schedule();
    }

    private void showNothing(String why) {
        shown = null;
        viewer.setInput(new Row[0]);
        setContentDescription(why);
    }

    private void search() {
        Query wanted = query;
        if (wanted == null) {
            return;
        }
        try {
            Catalog.Answer answer =
                    WorkspaceIndex.INSTANCE.catalog(OpenFiles.unindexed()).find(wanted);
            Ui.later(viewer.getTree(), () -> display(answer));
        } catch (IOException | SamovarException e) {
            Ui.later(viewer.getTree(), () -> showNothing(message("view.failed", SamovarException.describe(e))));
        }
    }

    private void display(Catalog.Answer answer) {
        if (!answer.query().equals(query) || answer.equals(shown)) {
            return;
        }
        shown = answer;
        Row[] rows = Stream.concat(
                        answer.unreadable().stream().map(UsagesView::unreadable),
                        answer.groups().stream().map(UsagesView::file))
                .toArray(Row[]::new);
        viewer.setAutoExpandLevel(answer.count() <= ROWS_AT_ONCE ? 2 : 0);
        viewer.setInput(rows);
        setContentDescription(message(
                        "view.summary",
                        query.kind().label(),
                        query.name(),
                        answer.count(),
                        answer.groups().size(),
                        answer.searched())
                + (answer.unreadable().isEmpty()
                        ? ""
                        : " " + message("view.incomplete", answer.unreadable().size())));
    }

    private static Row unreadable(Catalog.Group group) {
        return new Row(
                group.file(),
                "",
                "error",
                false,
                List.of(
                        group.name(),
                        message("view.notSearched"),
                        "",
                        group.usages().getFirst().text()),
                List.of());
    }

    private static Row file(Catalog.Group group) {
        List<Row> usages = group.usages().stream()
                .map(usage -> new Row(
                        group.file(),
                        usage.node(),
                        usage.node().isEmpty() ? "settings" : "step",
                        !usage.role().isCertain(),
                        List.of(
                                usage.node().isEmpty() ? message("view.ownSettings") : usage.node(),
                                usage.role().label(),
                                usage.setting(),
                                usage.text()),
                        List.of()))
                .toList();
        return new Row(
                group.file(),
                "",
                Flows.kindOf(group.file()) == FlowKind.JOB ? "job" : "transformation",
                true,
                List.of(group.name(), message("view.count", usages.size()), "", ""),
                usages);
    }

    @Override
    public void setFocus() {
        viewer.getTree().setFocus();
    }

    private static final class Rows implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object input) {
            return (Row[]) input;
        }

        @Override
        public Object[] getChildren(Object parent) {
            return ((Row) parent).children.toArray();
        }

        @Override
        public Object getParent(Object element) {
            return null;
        }

        @Override
        public boolean hasChildren(Object element) {
            return !((Row) element).children.isEmpty();
        }
    }
}
