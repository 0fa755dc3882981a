package org.samovar.engine.lineage;

import java.util.List;
import java.util.Optional;
import org.samovar.model.Transformation;

/** What renaming a field takes. If it is refused, it has no edits. */
public record Rename(List<Edit> edits, List<Notice> notices, Optional<Refusal> refusal) {
    /**
     * @param shields whether a step that depends on the old name, as a script or a header does, gets it back from a
     *     Select values step. Otherwise it only gets a notice.
     */
    public record Request(String step, String field, String name, boolean shields) {}

    /** Why a step needs a look. */
    public enum Concern {
        /** Its code has the old or the new name. */
        NAMED_IN_CODE,
        /** Its script could reach the field without naming it. */
        SCRIPT,
        /** Its SQL has the name, or gives it. */
        SQL,
        /** It writes the name, or shares it with another file. */
        WRITTEN,
        /** A text that cannot be edited has the name. */
        SOUGHT,
        /** It finds and checks the header of its source by the names of its fields. */
        HEADER,
        /** Its error rows name the field that is at fault. */
        ERROR_FIELDS,
        /** The descriptions in its error rows may quote the name. */
        ERROR_TEXTS,
        /** The transformation that it embeds uses or gives the name. */
        MAPPING,
        /** It has the name from a variable. */
        VARIABLE,
        /** It gives a name that no setting can change. */
        FIXED,
        UNKNOWN_STEP,
        /** It has a mistake, so its fields are a guess. */
        UNBOUND,
        /** The field would reach it if a hop were enabled. */
        DISABLED_HOP
    }

    /** @param shielded whether the step goes on seeing the old name */
    public record Notice(String step, Concern concern, boolean shielded) {}

    /** Why a field cannot have the name. */
    public enum Obstacle {
        NO_SUCH_FIELD,
        /** The name is blank or the same as before. */
        NO_NEW_NAME,
        NAME_TAKEN,
        /** Every step that has the field needs the old name. */
        NOWHERE,
        /** The step would give other fields, or read others, or give them in another order. */
        OTHER_RESULT
    }

    /** The step is where the obstacle lies. */
    public record Refusal(Obstacle obstacle, String step) {}

    static Rename refused(Obstacle obstacle, String step) {
        return new Rename(List.of(), List.of(), Optional.of(new Refusal(obstacle, step)));
    }

    public void applyTo(Transformation model) {
        edits.forEach(edit -> edit.applyTo(model));
    }
}
