package org.samovar.cli;

import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/** Pan and Kitchen as Equinox applications, with the steps and entries of all installed bundles. */
public final class EquinoxApplication implements IApplication, IExecutableExtension {
    private Tool tool;

    /** The data holds the parameters of plugin.xml. */
    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        tool = Tool.valueOf((String) ((Map<?, ?>) data).get("tool"));
    }

    @Override
    public Object start(IApplicationContext context) {
        // Without this the launcher adds a report of its own to a non-zero exit code.
        System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, "");
        String[] arguments = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
        return Command.run(tool, List.of(arguments), InstalledTypes.registry());
    }

    @Override
    public void stop() {
        // Equinox calls this only when it is shut down from inside; a signal reaches the command directly.
    }
}
