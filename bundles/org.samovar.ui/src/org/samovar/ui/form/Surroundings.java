package org.samovar.ui.form;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.samovar.core.value.Schema;
import org.samovar.ide.form.Coding;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Grid;
import org.samovar.ide.form.Property;
import org.samovar.model.settings.Refers;

/** What a form knows of the place where it is used. By default it stands alone, and edits what nothing else sees. */
public interface Surroundings {
    default void change(String label, Runnable edit) {
        edit.run();
    }

    default Map<String, String> variables() {
        return Map.of();
    }

    /** The fields of the rows that come in. */
    default Schema input() {
        return Schema.EMPTY;
    }

    /** Empty unless the form is of something that holds code. */
    default Optional<Coding> coding() {
        return Optional.empty();
    }

    /** The button that tries that code. */
    default Optional<FormCommand> test() {
        return Optional.empty();
    }

    /** Whether changes are only tried out, as in a dialog, and so make no steps of undo. */
    default boolean isTryingOut() {
        return false;
    }

    /** The fields or steps that a property could name. */
    default List<Suggestion> namesFor(Property property) {
        return property.refersTo(Refers.To.INPUT_FIELD) ? Suggestion.of(input()) : Suggestion.usualFor(property);
    }

    /** Asks for a file or folder, and gives its name as a setting should hold it. */
    default Optional<String> browse(Property property, String current) {
        return Optional.empty();
    }

    /** What Get fields does for a table, if it has that button. */
    default Optional<Runnable> fieldGetter(Grid grid) {
        return Optional.empty();
    }

    /** The buttons that go with a value. */
    default List<FormCommand> commands(Form.Value value) {
        return List.of();
    }

    /** Those that go with a table, apart from Get Fields. */
    default List<FormCommand> commands(Grid grid) {
        return List.of();
    }
}
