package org.samovar.model.settings;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Makes the {@link Declaration} of each record once. A program that reads many documents keeps one and passes it as
 * their {@link Declarations}. Threads may share it.
 */
public final class DeclarationCache implements Declarations {
    private final Declarations source;
    private final Map<Class<?>, Declaration> known = new HashMap<>();

    private DeclarationCache(Declarations source) {
        this.source = source;
    }

    /** A new cache, unless the argument already is one. */
    public static DeclarationCache of(Declarations source) {
        return source instanceof DeclarationCache cache ? cache : new DeclarationCache(source);
    }

    @Override
    public Optional<Class<? extends Record>> step(String typeId) {
        return source.step(typeId);
    }

    @Override
    public Optional<Class<? extends Record>> jobEntry(String typeId) {
        return source.jobEntry(typeId);
    }

    public synchronized Declaration declaration(Class<? extends Record> type) {
        Declaration declaration = known.get(type);
        if (declaration == null) {
            // A faulty record must leave no half-made declaration behind.
            Map<Class<?>, Declaration> made = new HashMap<>(known);
            declaration = Declaration.make(type, made);
            for (Declaration each : made.values()) {
                if (known.putIfAbsent(each.type(), each) == null) {
                    each.freeze();
                }
            }
        }
        return declaration;
    }
}
