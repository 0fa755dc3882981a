package org.samovar.ide.run;

import java.nio.file.Path;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.ILaunchConfigurationDelegate;
import org.samovar.core.SamovarException;
import org.samovar.ide.Ide;

/** Starts a launch configuration's file, in the IDE's own JVM. */
public final class RunDelegate implements ILaunchConfigurationDelegate {
    @Override
    public void launch(ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
            throws CoreException {
        try {
            LiveRun.start(
                    Ide.load(Path.of(configuration.getAttribute(RunSettings.FILE, ""))), RunSettings.of(configuration));
        } catch (SamovarException e) {
            throw new CoreException(Ide.failure(e));
        } finally {
            // The run has no process for the launch to stand for.
            DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
        }
    }
}
