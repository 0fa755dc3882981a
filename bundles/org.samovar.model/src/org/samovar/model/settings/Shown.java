package org.samovar.model.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How a form shows a setting, where its type does not say. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Shown {
    As value();

    /** For a setting that only old files have: it is hidden while it is blank. */
    boolean onlyIfSet() default false;

    /** The ways. */
    enum As {
        /** It is kept only because Kettle reads or once wrote it. */
        NEVER,
        /** A password. The record gets it in the clear, with its variables replaced, and the log masks it. */
        SECRET,
        LINES,
        JAVASCRIPT,
        JAVA,
        /** Code in a cell of a table. */
        EXPRESSION,
        SHELL,
        SQL,
        /** A nested record that gets a tab, however small it is or deep it lies. */
        OWN_TAB,
        /** A list of records with too many settings for a table. */
        PAGES,
        /** A list of scripts, a tab each. An item has a name, a choice and its code, in that order. */
        TABS,
        /** Text that Kettle stores in Base64. */
        DECODED
    }
}
