package org.samovar.rcp;

import static org.samovar.rcp.Messages.message;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.part.EditorPart;
import org.osgi.framework.FrameworkUtil;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Document;
import org.samovar.ui.Icons;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.repository.RepositoryView;

/** What a newcomer can do first, and the samples. */
public final class StartPage extends EditorPart {
    static final String ID = "org.samovar.rcp.start";

    private ScrolledComposite scroller;

    @Override
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
    }

    @Override
    public void createPartControl(Composite parent) {
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        Composite page = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(48, 24)
                .spacing(48, 20)
                .applyTo(page);
        Composite banner = grid(page);
        GridDataFactory.swtDefaults().span(2, 1).applyTo(banner);
        Label logo = new Label(banner, SWT.NONE);
        logo.setImage(Icons.of(FrameworkUtil.getBundle(StartPage.class).getEntry("icons/samovar.svg"), 56));
        GridDataFactory.swtDefaults().span(1, 2).applyTo(logo);
        heading(banner, "Samovar", 12);
        quiet(banner, message("start.tagline"));

        Composite start = column(page, message("start.start"));
        addLink(
                start,
                "transformation",
                message("start.newTransformation"),
                message("start.newTransformation.help"),
                () -> Editors.openNew(FlowKind.TRANSFORMATION));
        addLink(
                start,
                "job",
                message("start.newJob"),
                message("start.newJob.help"),
                () -> Editors.openNew(FlowKind.JOB));
        addLink(start, "open", message("start.openAFile"), message("start.openAFile.help"), this::openFile);
        addLink(start, "folder", message("start.openAFolder"), message("start.openAFolder.help"), this::openFolder);
        addLink(
                start,
                "repository",
                message("start.repository"),
                message("start.repository.help"),
                () -> Ui.page().showView(RepositoryView.ID));
        Composite samples = column(page, message("start.samples"));
        Ui.attempt(message("start.samples"), () -> {
            for (Document sample : Samples.all()) {
                addLink(
                        samples,
                        sample.kind().toString(),
                        sample.flow().getName(),
                        sample.flow().getDescription(),
                        () -> Samples.open(sample));
            }
        });
        scroller.setContent(page);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setMinHeight(page.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
    }

    private static Composite grid(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 1).applyTo(grid);
        return grid;
    }

    private static Composite column(Composite page, String title) {
        Composite column = grid(page);
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(column);
        GridDataFactory.swtDefaults().span(2, 1).applyTo(heading(column, title, 3));
        return column;
    }

    private static Label heading(Composite parent, String text, int larger) {
        FontDescriptor font =
                JFaceResources.getDialogFontDescriptor().increaseHeight(larger).setStyle(SWT.BOLD);
        return WidgetFactory.label(SWT.NONE)
                .text(text)
                .font(JFaceResources.getResources().get(font))
                .create(parent);
    }

    private static void quiet(Composite parent, String text) {
        Tint.QUIET.applyTo(WidgetFactory.label(SWT.NONE).text(Ui.plain(text)).create(parent));
    }

    private static void addLink(Composite column, String icon, String title, String detail, Ui.Work work) {
        Label picture = new Label(column, SWT.NONE);
        picture.setImage(Icons.of(Icons.url(icon), 28));
        GridDataFactory.swtDefaults().span(1, 2).indent(0, 10).applyTo(picture);
        Link link = new Link(column, SWT.NONE);
        link.setText("<a>" + Ui.plain(title) + "</a>");
        link.setLinkForeground(Tint.ACCENT.color());
        link.addListener(SWT.Selection, _ -> Ui.attempt(title, work));
        GridDataFactory.swtDefaults().indent(0, 10).applyTo(link);
        quiet(column, detail);
    }

    private void openFile() {
        FileDialog dialog = new FileDialog(Ui.shell(), SWT.OPEN);
        dialog.setFilterExtensions(new String[] {"*.ktr;*.kjb"});
        Optional.ofNullable(dialog.open()).ifPresent(file -> Editors.open(Path.of(file), ""));
    }

    private void openFolder() throws CoreException {
        String folder = new DirectoryDialog(Ui.shell()).open();
        if (folder != null) {
            IWorkspace workspace = ResourcesPlugin.getWorkspace();
            IProjectDescription description = workspace.newProjectDescription(new File(folder).getName());
            description.setLocation(IPath.fromOSString(folder));
            IProject project = workspace.getRoot().getProject(description.getName());
            project.create(description, null);
            project.open(IResource.BACKGROUND_REFRESH, null);
        }
    }

    @Override
    public void setFocus() {
        scroller.forceFocus();
    }

    @Override
    public boolean isDirty() {
        return false;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void doSaveAs() {
        throw new UnsupportedOperationException();
    }
}
