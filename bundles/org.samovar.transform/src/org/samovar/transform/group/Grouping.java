package org.samovar.transform.group;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.samovar.core.value.Schema;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The settings that Group by and Memory group by share. */
public record Grouping(
        @Xml("group/field") List<Key> keys,
        @Xml("fields/field") List<Aggregate> aggregates,

        @Xml("give_back_row") @Label("Give a row even without input") @Initial("N")
        Optional<Boolean> rowWithoutInput) {

    /** A field whose values make a group. */
    public record Key(@Refers(Refers.To.INPUT_FIELD) String name) {}

    int[] keyIndexes(Schema input) {
        List<String> names = new ArrayList<>();
        for (Key key : keys) {
            names.add(key.name());
        }
        return input.indexesOf(names);
    }

    /** Files from before this option give such a row if they count something. */
    boolean givesRowWithoutInput() {
        return rowWithoutInput.orElseGet(
                () -> aggregates.stream().anyMatch(a -> a.function().counts()));
    }
}
