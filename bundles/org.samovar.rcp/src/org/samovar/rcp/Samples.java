package org.samovar.rcp;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.samovar.ide.Document;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;

/** The installation's samples. They are opened in a copy, since running them writes beside them. */
final class Samples {
    private Samples() {}

    private static Path installed() {
        return new File(Platform.getInstallLocation().getURL().getPath(), "samples").toPath();
    }

    static List<Document> all() throws IOException {
        List<Document> samples = new ArrayList<>();
        if (Files.isDirectory(installed())) {
            try (Stream<Path> files = Files.list(installed())) {
                for (Path file : files.filter(each -> each.toString().matches(".*\\.(ktr|kjb)"))
                        .sorted()
                        .toList()) {
                    samples.add(Document.read(file));
                }
            }
        }
        return samples;
    }

    /** What the user has changed in the copy stays. */
    static void open(Document sample) throws IOException, CoreException {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("Samples");
        if (!project.exists()) {
            project.create(null);
        }
        project.open(null);
        Path copy = project.getLocation().toPath();
        try (Stream<Path> files = Files.walk(installed())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = copy.resolve(installed().relativize(file));
                if (!Files.exists(target)) {
                    Files.createDirectories(target.getParent());
                    Files.write(target, Files.readAllBytes(file));
                }
            }
        }
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        BasicNewResourceWizard.selectAndReveal(
                project.getFile(sample.path().getFileName().toString()),
                Ui.page().getWorkbenchWindow());
        Editors.open(copy.resolve(sample.path().getFileName()), "");
    }
}
