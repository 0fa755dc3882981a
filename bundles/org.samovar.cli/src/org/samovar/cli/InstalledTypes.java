package org.samovar.cli;

import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.equinox.app.IApplication;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.samovar.engine.Registry;

/** The steps and entries of all bundles in the OSGi framework. */
public final class InstalledTypes {
    private InstalledTypes() {}

    public static Registry registry() {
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
        return new Registry(indexes, dropIns());
    }

    /** The jars in the installation's folder dropins, which pan.sh has on its class path. */
    private static ClassLoader dropIns() {
        String home = System.getProperty(
                "samovar.home", System.getProperty("osgi.install.area", "").replaceFirst("^file:", ""));
        File[] jars = new File(home, "dropins").listFiles((_, name) -> name.endsWith(".jar"));
        List<URL> addresses = new ArrayList<>();
        for (File jar : jars == null ? new File[0] : jars) {
            try {
                addresses.add(jar.toURI().toURL());
            } catch (MalformedURLException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new URLClassLoader(addresses.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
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
