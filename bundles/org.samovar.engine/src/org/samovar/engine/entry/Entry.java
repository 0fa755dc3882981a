package org.samovar.engine.entry;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a type of job entry: its components are the settings, and it implements {@link EntryLogic}. Its
 * bundle lists it in {@code META-INF/samovar/entries.properties}, as the type's id in Kettle's XML and the class name.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Entry {
    String name();

    Category category();

    /** One sentence for the palette and the reference. */
    String summary();

    /** Whether the entry is handed the error count of the one before it. Most start from 0. */
    boolean keepsErrors() default false;

    /** The groups of the palette. */
    enum Category {
        GENERAL,
        CONDITIONS,
        FILES,
        DATABASE,
        SCRIPTING,
        XML,
        NETWORK,
        UTILITY
    }
}
