package org.samovar.flow.reuse;

import java.util.List;
import java.util.stream.Stream;
import org.samovar.core.value.Schema;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

/** A new name for a field that crosses the border of a mapping. */
public record Renaming(
        @Xml("parent") @Label("Field") String from,
        @Xml("child") @Label("New name") String to) {
    /** On the way in, each field must exist. */
    static Schema inwards(Schema fields, List<Renaming> renamings) {
        Schema renamed = fields;
        for (Renaming renaming : renamings) {
            renamed = renaming.apply(renamed, renamed.indexOf(renaming.from));
        }
        return renamed;
    }

    /** On the way out, the fields that the mapping has dropped are passed over. */
    static Schema outwards(Schema fields, List<Renaming> undone, List<Renaming> renamings) {
        Schema renamed = fields;
        for (Renaming renaming : Stream.concat(undone.stream().map(Renaming::reversed), renamings.stream())
                .toList()) {
            int index = renamed.find(renaming.from);
            renamed = index < 0 ? renamed : renaming.apply(renamed, index);
        }
        return renamed;
    }

    private Renaming reversed() {
        return new Renaming(to, from);
    }

    private Schema apply(Schema fields, int index) {
        return to.isEmpty() ? fields : fields.with(index, fields.field(index).withName(to));
    }
}
