package org.samovar.model.settings;

import java.util.Optional;

/** Finds the record that declares the settings of a type of step or job entry. */
@FunctionalInterface
public interface Declarations {
    Optional<Class<? extends Record>> step(String typeId);

    default Optional<Class<? extends Record>> jobEntry(String typeId) {
        return Optional.empty();
    }
}
