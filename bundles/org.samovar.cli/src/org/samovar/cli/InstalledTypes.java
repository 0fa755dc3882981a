package org.samovar.cli;

import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.equinox.app.IApplication;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.samovar.engine.Registry;

/** The steps and entries of all bundles in the OSGi framework, and of the jars in dropins. */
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
        DropIns dropIns =
                new DropIns(indexes.stream().map(Registry.Index::loader).toList());
        indexes.addAll(Registry.indexesOf(dropIns));
        return new Registry(indexes, dropIns);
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
