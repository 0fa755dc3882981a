package org.samovar.model.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Where a setting stands in Kettle's XML. Without it, the tag is the component's name in snake_case.
 *
 * <p>A setting is a component of a record, and is one of these:
 *
 * <ul>
 *   <li>{@code String}: never null and never trimmed; an absent or empty tag gives "".
 *   <li>{@code boolean}: Y, YES, TRUE or T in any case is true. An absent or empty tag gives false.
 *   <li>{@code int} or {@code long}: variables are expanded. An absent or empty tag gives 0.
 *   <li>an enum, matched in any case by {@link Spelling}, name or {@code toString()}. An absent or empty tag, or "-",
 *       gives the first constant.
 *   <li>another record, which may contain its own type inside a list or an optional.
 *   <li>a {@code List} of any of these, for a repeated tag, or an {@code Optional}, empty if the tag is absent. A list
 *       keeps its empty items. A list of lists needs a record between the two.
 * </ul>
 *
 * Text that is no number or no constant of the enum is refused, naming the setting, unless it is {@link Lenient}. Tags
 * match in any letter case. The outermost record's element is that of the step or job entry itself.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Xml {
    /**
     * A path below the record's element, such as {@code file/name}; for a list, its last tag repeats, or counts from 0 if it ends
     * in #. Further paths are
     * older spellings, read when the first is absent. The path "." keeps a nested record's tags in this same element.
     */
    String[] value();
}
