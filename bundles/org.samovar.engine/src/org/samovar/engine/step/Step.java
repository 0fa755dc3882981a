package org.samovar.engine.step;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a step type: its components are the settings, and it implements {@link StepLogic}. Its bundle lists
 * it in {@code META-INF/samovar/steps.properties}, as the type's id in Kettle's XML and the class name.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Step {
    String name();

    Category category();

    /** One sentence for the palette and the reference. */
    String summary();

    /** The groups of the palette. */
    enum Category {
        INPUT,
        OUTPUT,
        DATABASE,
        TRANSFORM,
        FLOW,
        LOOKUP,
        JOIN,
        STATISTICS,
        SCRIPTING,
        REUSE,
        NETWORK,
        UTILITY,
        JOB
    }
}
