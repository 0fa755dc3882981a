package org.samovar.engine.run;

import org.samovar.engine.Registry;

/** The classes that users' scripts can name: those of the users' jars, and all that a bundle of steps can see. */
public final class Libraries extends ClassLoader {
    private final Registry registry;

    public Libraries(Registry registry) {
        super(ClassLoader.getPlatformClassLoader());
        this.registry = registry;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return registry.libraryClass(name);
    }
}
