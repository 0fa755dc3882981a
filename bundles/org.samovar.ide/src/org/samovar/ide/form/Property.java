package org.samovar.ide.form;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.SetupException;
import org.samovar.core.variable.Passwords;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Settings;
import org.samovar.model.settings.Shown;

/** One value that a form edits, as text: a flag reads Y or N, and a choice reads as its label. */
public interface Property {
    /** What edits it. */
    enum Kind {
        TEXT,
        SECRET,
        NUMBER,
        FLAG,
        CHOICE,
        LINES
    }

    String label();

    Kind kind();

    String get(EObject object);

    void set(EObject object, String text);

    default String help() {
        return "";
    }

    default List<String> choices() {
        return List.of();
    }

    default boolean applies(EObject object) {
        return true;
    }

    /** The declared setting behind it, if there is one. */
    default Optional<Setting> setting() {
        return Optional.empty();
    }

    /** Why it cannot take that text; empty if it can. */
    default Optional<String> objection(EObject object, String text) {
        return Optional.empty();
    }

    default boolean refersTo(Refers.To kind) {
        return setting().filter(setting -> setting.refersTo(kind)).isPresent();
    }

    /** How its text is edited, where it has several lines or is code. */
    default Shown.As shownAs() {
        return setting()
                .flatMap(setting -> setting.annotation(Shown.class))
                .map(Shown::value)
                .orElse(Shown.As.LINES);
    }

    default boolean namesFile() {
        return refersTo(Refers.To.FILE) || refersTo(Refers.To.FOLDER);
    }

    /** The name of its record component, or blank. */
    default String name() {
        return setting().map(setting -> setting.feature().getName()).orElse("");
    }

    /** Whether a setting of this object has an effect, as its {@link AppliesIf} says. */
    static boolean applies(EObject owner, Setting setting) {
        return Settings.applies(owner, setting);
    }

    /** A stored password, or the stored text if that is none. */
    static String revealed(String stored) {
        try {
            return Passwords.reveal(stored);
        } catch (SetupException _) {
            return stored;
        }
    }
}
