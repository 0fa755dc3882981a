package org.samovar.model.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * When a setting has an effect; a form disables it otherwise. The text is the name of a boolean setting of the same
 * record, or {@code name=A|B} for an enum's constants. A leading {@code !} negates it.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface AppliesIf {
    String value();
}
