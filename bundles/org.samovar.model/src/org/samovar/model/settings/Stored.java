package org.samovar.model.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The codes under which a database repository holds a step's or entry's settings, where they are not the XML tags.
 *
 * <ul>
 *   <li>{@code file/name=file_name} gives one setting's code. Older codes may follow, after a bar.
 *   <li>{@code fields/field/*=field_*} gives the codes of all other tags of an element.
 *   <li>{@code data/line/item=item_#} numbers the codes of a list of texts from 0, and {@code #+1} from 1.
 *   <li>{@code data/line=nr_lines} gives the code that holds the size of a list of records.
 *   <li><code>pair/&#42;=pair_&#42;_#</code> numbers the codes of such a list, as a list inside a list needs.
 * </ul>
 *
 * A connection and a condition have their usual codes without being named.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Stored {
    String[] value();
}
