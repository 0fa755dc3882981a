package org.samovar.database.warehouse;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.database.sets.Term;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** A column by which a dimension's row is found, and the field that is compared with it. */
public record NaturalKey(
        @Xml("lookup") @Refers(Refers.To.COLUMN) String column,
        @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field) {
    static List<Term> terms(List<NaturalKey> keys, Schema input, boolean nullMatches) {
        if (keys.isEmpty()) {
            throw new SamovarException("No key is listed, so no row could be found in the table.");
        }
        return keys.stream()
                .map(key -> Term.equal(key.column, input.indexOf(key.field), nullMatches))
                .toList();
    }

    static int[] fields(List<NaturalKey> keys, Schema input) {
        return input.indexesOf(keys.stream().map(NaturalKey::field).toList());
    }

    static List<String> columns(List<NaturalKey> keys) {
        return keys.stream().map(NaturalKey::column).toList();
    }

    Field asColumn(Schema input) {
        return input.field(input.indexOf(field)).withName(column);
    }
}
