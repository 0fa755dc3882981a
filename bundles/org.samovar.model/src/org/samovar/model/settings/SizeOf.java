package org.samovar.model.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** On a text that Kettle needs beside a list, and that holds the list's size. An editor keeps it current. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface SizeOf {
    /** The name of the list, in the same record or a nested one. */
    String value();
}
