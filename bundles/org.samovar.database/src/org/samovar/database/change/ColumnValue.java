package org.samovar.database.change;

import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** A column that a step writes, and the field that fills it. */
public record ColumnValue(
        @Xml("name") @Refers(Refers.To.COLUMN) String column,

        @Xml("rename") @Refers(Refers.To.INPUT_FIELD) @IfBlank("column")
        String field,

        @Default("Y") @Help("Otherwise it is set only in a new row.")
        boolean update) {
    String source() {
        return field.isEmpty() ? column : field;
    }
}
