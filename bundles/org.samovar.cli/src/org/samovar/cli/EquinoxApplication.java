package org.samovar.cli;

import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.samovar.engine.Registry;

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
        return Command.run(tool, List.of(arguments), installedSteps());
    }

    @Override
    public void stop() {
        // Equinox calls this only when it is shut down from inside; a signal reaches the command directly.
    }

    private static Registry installedSteps() {
        List<Registry.Index> indexes = new ArrayList<>();
        // This bundle is never started, so it has no context of its own.
        for (Bundle bundle :
                FrameworkUtil.getBundle(IApplication.class).getBundleContext().getBundles()) {
            for (String name : Registry.INDEXES) {
                URL index = bundle.getEntry(name);
                if (index != null) {
                    indexes.add(new Registry.Index(index, loaderOf(bundle)));
                }
            }
        }
        return new Registry(indexes);
    }

    /** An unresolved bundle has no loader. Through this one, using its step tells why it does not resolve. */
    private static ClassLoader loaderOf(Bundle bundle) {
        return new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return bundle.loadClass(name);
            }
        };
    }
}
