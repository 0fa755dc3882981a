package org.samovar.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import org.samovar.core.SetupException;
import org.samovar.engine.step.StepLogic;

/** The step types at hand, from the index of each bundle or jar. A step's class loads on first use. */
public final class StepRegistry {
    /** Maps type ids, as in Kettle's XML, to class names. */
    public static final String INDEX = "META-INF/samovar/steps.properties";

    private final Map<String, Entry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** An index, and the loader of the classes that it names. */
    public record Index(URL location, ClassLoader loader) {}

    private record Entry(String className, ClassLoader loader) {}

    /** Of two indexes with one id, the first wins. */
    public StepRegistry(List<Index> indexes) {
        for (Index index : indexes) {
            Properties steps = new Properties();
            try (InputStream in = index.location().openStream()) {
                steps.load(in);
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot read " + index.location(), e);
            }
            for (String id : steps.stringPropertyNames()) {
                entries.putIfAbsent(id, new Entry(steps.getProperty(id).trim(), index.loader()));
            }
        }
    }

    public static StepRegistry onClassPath(ClassLoader loader) {
        List<Index> indexes = new ArrayList<>();
        try {
            for (URL location : Collections.list(loader.getResources(INDEX))) {
                indexes.add(new Index(location, loader));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot search the class path for steps", e);
        }
        return new StepRegistry(indexes);
    }

    public Set<String> ids() {
        return Collections.unmodifiableSet(entries.keySet());
    }

    /** The record that declares a step type. It implements {@link StepLogic}. */
    public Optional<Class<? extends Record>> declaration(String id) {
        Entry entry = entries.get(id);
        if (entry == null) {
            return Optional.empty();
        }
        try {
            Class<?> type = entry.loader().loadClass(entry.className());
            return Optional.of(type.asSubclass(StepLogic.class).asSubclass(Record.class));
        } catch (ClassNotFoundException | ClassCastException | LinkageError e) {
            throw new SetupException("The step type " + id + " is installed, but cannot be loaded: " + e, e);
        }
    }
}
