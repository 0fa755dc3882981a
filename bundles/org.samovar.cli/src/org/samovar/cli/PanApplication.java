package org.samovar.cli;

import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.samovar.engine.StepRegistry;

/** Pan as the Equinox application org.samovar.cli.pan, with the steps of all installed bundles. */
public final class PanApplication implements IApplication {
    @Override
    public Object start(IApplicationContext context) {
        // Without this the launcher adds a report of its own to a non-zero exit code.
        System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, "");
        String[] arguments = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
        return Pan.run(List.of(arguments), installedSteps());
    }

    @Override
    public void stop() {
        // Equinox calls this only when it is shut down from inside; a signal reaches Pan directly.
    }

    private static StepRegistry installedSteps() {
        List<StepRegistry.Index> indexes = new ArrayList<>();
        // This bundle is never started, so it has no context of its own.
        for (Bundle bundle :
                FrameworkUtil.getBundle(IApplication.class).getBundleContext().getBundles()) {
            URL index = bundle.getEntry(StepRegistry.INDEX);
            if (index != null) {
                indexes.add(new StepRegistry.Index(index, loaderOf(bundle)));
            }
        }
        return new StepRegistry(indexes);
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
