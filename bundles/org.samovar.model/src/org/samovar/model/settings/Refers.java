package org.samovar.model.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What a text setting names. The engine wires steps by it, and an editor can offer, check and rename by it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Refers {
    To value();

    /** For an info field, the setting that names its step, if that is not every info step of the nearest record. */
    String of() default "";

    /** For a new field that is another under a new name, the setting that names the other. Blank keeps the name. */
    String renames() default "";

    /** What parts the names, if the text holds several. */
    String separator() default "";

    /** When the text is no field's name after all, written as for {@link AppliesIf}. */
    String unless() default "";

    /** For an input field: it gets its value from what the other settings of the record name. */
    boolean overwritten() default false;

    /** For an input field: it goes by the name that an earlier list of the step has given it. */
    boolean afterRenames() default false;

    /** The kinds of thing that a setting can name. */
    enum To {
        /** A field of the main input. */
        INPUT_FIELD,
        /** A field of a step that is read apart from the main input. */
        INFO_FIELD,
        /** A field that this step adds. */
        NEW_FIELD,
        /** A step whose rows this step reads apart from its main input. */
        INFO_STEP,
        /** A step to which this step sends rows by name. */
        TARGET_STEP,
        /** A step whose end this step waits for. */
        AWAITED_STEP,
        /** A variable, or a parameter of a child, that this step or entry sets. */
        NEW_VARIABLE,
        CONNECTION,
        /** A table of the step's connection. */
        TABLE,
        /** The schema of that table. */
        SCHEMA,
        /** A column of that table. */
        COLUMN,
        FILE,
        FOLDER,
        /** A part of the source, such as a sheet, which the step finds as a {@code PartFinder}. */
        PART,
        /** A transformation or job of the repository, by its name. */
        REPOSITORY_OBJECT,
        /** The folder of that object. */
        REPOSITORY_FOLDER,
        /** Whether the file or that object counts, which Kettle spells filename and rep_name. */
        WAY_OF_NAMING
    }
}
