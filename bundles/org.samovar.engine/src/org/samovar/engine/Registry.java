package org.samovar.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.samovar.core.SetupException;
import org.samovar.core.file.RemoteFiles;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Declarations;

/** The step and entry types at hand, from the indexes of each bundle or jar. A type's class loads on first use. */
public final class Registry implements Declarations {
    private static final String STEPS = "META-INF/samovar/steps.properties";
    private static final String ENTRIES = "META-INF/samovar/entries.properties";
    private static final String SCHEMES = "META-INF/samovar/schemes.properties";

    /** Each maps type ids, as in Kettle's XML, or schemes of file names to class names. */
    public static final List<String> INDEXES = List.of(STEPS, ENTRIES, SCHEMES);

    private final Map<String, Type> steps = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Type> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<String, Type> schemes = new TreeMap<>();
    private final Set<ClassLoader> loaders = new LinkedHashSet<>();

    /** One of the {@link #INDEXES} of a jar, and the loader of the classes that it names. */
    public record Index(URL location, ClassLoader loader) {}

    private record Type(String className, ClassLoader loader) {}

    /** Of two indexes with one id, the first wins. The loader serves the jars that users have added. */
    public Registry(List<Index> indexes, ClassLoader userJars) {
        loaders.add(userJars);
        for (Index index : indexes) {
            loaders.add(index.loader());
            Properties classes = new Properties();
            try (InputStream in = open(index.location())) {
                classes.load(in);
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot read " + index.location(), e);
            }
            String path = index.location().getPath();
            Map<String, Type> types = path.endsWith(STEPS) ? steps : path.endsWith(SCHEMES) ? schemes : entries;
            for (String id : classes.stringPropertyNames()) {
                types.putIfAbsent(id, new Type(classes.getProperty(id).trim(), index.loader()));
            }
        }
    }

    /** A cached connection would keep its jar open after a web application has gone. */
    private static InputStream open(URL location) throws IOException {
        URLConnection connection = location.openConnection();
        connection.setUseCaches(false);
        return connection.getInputStream();
    }

    public static Registry onClassPath(ClassLoader loader) {
        return new Registry(indexesOf(loader), loader);
    }

    public static List<Index> indexesOf(ClassLoader loader) {
        List<Index> indexes = new ArrayList<>();
        try {
            for (String name : INDEXES) {
                for (URL location : Collections.list(loader.getResources(name))) {
                    indexes.add(new Index(location, loader));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot search the class path for steps", e);
        }
        return indexes;
    }

    public Set<String> stepIds() {
        return Collections.unmodifiableSet(steps.keySet());
    }

    public Set<String> entryIds() {
        return Collections.unmodifiableSet(entries.keySet());
    }

    /** The record implements {@link StepLogic}. */
    @Override
    public Optional<Class<? extends Record>> step(String id) {
        return load(id, steps.get(id), StepLogic.class);
    }

    /** The record implements {@link EntryLogic}. */
    @Override
    public Optional<Class<? extends Record>> jobEntry(String id) {
        return load(id, entries.get(id), EntryLogic.class);
    }

    /** The schemes of file names that bundles add, such as sftp. */
    public Map<String, Supplier<RemoteFiles>> schemes() {
        Map<String, Supplier<RemoteFiles>> all = new TreeMap<>();
        for (Map.Entry<String, Type> scheme : schemes.entrySet()) {
            all.put(scheme.getKey(), new SchemeLoader(scheme.getKey(), scheme.getValue()));
        }
        return all;
    }

    private record SchemeLoader(String scheme, Type type) implements Supplier<RemoteFiles> {
        @Override
        public RemoteFiles get() {
            try {
                return type.loader()
                        .loadClass(type.className())
                        .asSubclass(RemoteFiles.class)
                        .getConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException | ClassCastException | LinkageError e) {
                throw new SetupException("The scheme " + scheme + " is installed, but cannot be loaded: " + e, e);
            }
        }
    }

    /** A class such as a JDBC driver, from the users' jars or from what a bundle of steps can see. */
    public Class<?> libraryClass(String name) throws ClassNotFoundException {
        ClassNotFoundException missing = null;
        for (ClassLoader loader : loaders) {
            try {
                return loader.loadClass(name);
            } catch (ClassNotFoundException e) {
                missing = e;
            }
        }
        throw missing;
    }

    private static Optional<Class<? extends Record>> load(String id, Type type, Class<?> contract) {
        if (type == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(type.loader()
                    .loadClass(type.className())
                    .asSubclass(contract)
                    .asSubclass(Record.class));
        } catch (ClassNotFoundException | ClassCastException | LinkageError e) {
            throw new SetupException("The type " + id + " is installed, but cannot be loaded: " + e, e);
        }
    }
}
