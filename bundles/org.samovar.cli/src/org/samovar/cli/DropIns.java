package org.samovar.cli;

import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;

/** Under OSGi, the jars in the installation's folder dropins. As in pan.sh, they see the engine and its libraries. */
final class DropIns extends URLClassLoader {
    private final List<ClassLoader> bundles;

    DropIns(List<ClassLoader> bundles) {
        super(new URL[0], getPlatformClassLoader());
        this.bundles = bundles;
        String home = System.getProperty(
                "samovar.home", System.getProperty("osgi.install.area", "").replaceFirst("^file:", ""));
        File[] jars = new File(home, "dropins").listFiles((_, name) -> name.endsWith(".jar"));
        for (File jar : jars == null ? new File[0] : jars) {
            try {
                addURL(jar.toURI().toURL());
            } catch (MalformedURLException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException missing) {
            for (ClassLoader bundle : bundles) {
                try {
                    return bundle.loadClass(name);
                } catch (ClassNotFoundException _) {
                    // The next bundle may see it.
                }
            }
            throw missing;
        }
    }
}
