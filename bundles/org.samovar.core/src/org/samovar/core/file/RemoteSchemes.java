package org.samovar.core.file;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.samovar.core.variable.Variables;

/** An engine's providers of files on servers. */
final class RemoteSchemes {
    private final Map<String, Supplier<RemoteFiles>> providers;
    private final Map<String, RemoteFiles> started = new HashMap<>();
    private final RemoteFiles.Scope ownScope;

    RemoteSchemes(Map<String, Supplier<RemoteFiles>> providers) {
        this.providers = providers;
        Map<String, String> properties = new HashMap<>();
        for (String name : System.getProperties().stringPropertyNames()) {
            properties.put(name, System.getProperty(name, ""));
        }
        ownScope = new RemoteFiles.Scope(new Variables(properties), new AtomicBoolean(), Optional.empty());
    }

    Set<String> names() {
        return providers.keySet();
    }

    /** For what is named outside any run, such as the file to run. Java's system properties are its variables. */
    RemoteFiles.Scope ownScope() {
        return ownScope;
    }

    synchronized RemoteFiles serving(String scheme) {
        return started.computeIfAbsent(scheme, name -> providers.get(name).get());
    }

    synchronized void close() {
        for (RemoteFiles files : started.values()) {
            files.close();
        }
    }
}
