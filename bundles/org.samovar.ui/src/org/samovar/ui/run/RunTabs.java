package org.samovar.ui.run;

import static org.samovar.ui.Messages.message;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowFile;
import org.samovar.ide.Ide;
import org.samovar.ide.Session;
import org.samovar.ide.run.RunSettings;
import org.samovar.ui.Icons;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;

/** A launch configuration's tabs in the Run Configurations dialog. */
public final class RunTabs extends AbstractLaunchConfigurationTabGroup {
    @Override
    public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
        setTabs(new MainTab(), new CommonTab());
    }

    private static final class MainTab extends AbstractLaunchConfigurationTab {
        private Text file;
        private RunForm form;

        @Override
        public void createControl(Composite parent) {
            Composite area = new Composite(parent, SWT.NONE);
            GridLayoutFactory.swtDefaults().applyTo(area);
            new Label(area, SWT.NONE).setText(message("run.file"));
            file = new Text(area, SWT.BORDER);
            GridDataFactory.fillDefaults().applyTo(file);
            form = new RunForm(area, this::updateLaunchConfigurationDialog);
            form.show(List.of(), RunSettings.NONE);
            file.addListener(SWT.Modify, _ -> scheduleUpdateJob());
            file.addListener(SWT.FocusOut, _ -> form.show(declared(), form.settings()));
            setControl(area);
        }

        private List<FlowFile.Parameter> declared() {
            try {
                return Session.isInDatabase(Path.of(file.getText()))
                        ? List.of()
                        : Ide.ENGINE.load(file.getText()).parameters();
            } catch (SamovarException e) {
                setErrorMessage(e.getMessage());
                return List.of();
            }
        }

        @Override
        public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
            Editors.active()
                    .ifPresent(editor -> configuration.setAttribute(
                            RunSettings.FILE, editor.editing().document().path().toString()));
        }

        @Override
        public void initializeFrom(ILaunchConfiguration configuration) {
            Ui.attempt(message("run.runConfigurations"), () -> {
                file.setText(configuration.getAttribute(RunSettings.FILE, ""));
                form.show(declared(), RunSettings.of(configuration));
            });
        }

        @Override
        public void performApply(ILaunchConfigurationWorkingCopy configuration) {
            configuration.setAttribute(RunSettings.FILE, file.getText());
            form.settings().storeIn(configuration);
        }

        @Override
        public boolean isValid(ILaunchConfiguration configuration) {
            setErrorMessage(null);
            declared();
            return getErrorMessage() == null;
        }

        @Override
        public String getName() {
            return message("run.main");
        }

        @Override
        public Image getImage() {
            return Icons.of("transformation");
        }
    }
}
