package org.samovar.model.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** On a list of pairs of names that a field has outside and inside a mapping. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Crossing {
    boolean inwards();

    /** The setting of a pair that has the name outside. */
    String outer();
}
