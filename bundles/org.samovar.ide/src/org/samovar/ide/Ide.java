package org.samovar.ide;

import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.samovar.cli.InstalledTypes;
import org.samovar.core.SamovarException;
import org.samovar.core.variable.KettleHome;
import org.samovar.engine.Engine;
import org.samovar.engine.Registry;
import org.samovar.engine.RunOptions;
import org.samovar.model.settings.DeclarationCache;

/** What the whole IDE shares. */
public final class Ide {
    public static final String ID = "org.samovar.ide";
    public static final Registry REGISTRY = InstalledTypes.registry();
    public static final DeclarationCache DECLARATIONS = DeclarationCache.of(REGISTRY);
    public static final Engine ENGINE = new Engine(REGISTRY, Ide.class.getClassLoader());

    private Ide() {}

    /** As Pan would start a run. */
    public static RunOptions options() {
        return new RunOptions().variables(KettleHome.variables());
    }

    public static IStatus failure(Throwable cause) {
        return new Status(IStatus.ERROR, ID, SamovarException.describe(cause), cause);
    }
}
