package org.samovar.ui.run;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.widgets.Composite;
import org.samovar.engine.FlowFile;
import org.samovar.ide.run.RunSettings;
import org.samovar.ui.LargeDialog;

/** Asks for a file's run settings, and remembers them in its launch configuration. */
final class RunOptionsDialog extends LargeDialog {
    private final List<FlowFile.Parameter> declared;
    private final String verb;
    private RunSettings settings;
    private RunForm form;

    private RunOptionsDialog(FlowFile file, RunSettings settings, String verb) {
        super(message("run.runOptions"), 880, 560);
        declared = file.parameters();
        this.settings = settings;
        this.verb = verb;
    }

    /** Empty on Cancel. The verb labels the OK button. */
    static Optional<ILaunchConfiguration> ask(FlowFile file, String verb) throws CoreException {
        ILaunchConfigurationWorkingCopy configuration =
                RunSettings.configurationOf(file.location().localPath().orElseThrow());
        RunOptionsDialog dialog = new RunOptionsDialog(file, RunSettings.of(configuration), verb);
        if (!dialog.confirm()) {
            return Optional.empty();
        }
        dialog.settings.storeIn(configuration);
        return Optional.of(configuration.doSave());
    }

    @Override
    protected void fill(Composite area) {
        form = new RunForm(area, () -> {});
        form.show(declared, settings);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, verb, true).setFocus();
        createButton(parent, CANCEL, message("common.cancel"), false);
    }

    @Override
    protected void okPressed() {
        settings = form.settings();
        super.okPressed();
    }
}
