package org.samovar.database.warehouse;

import org.samovar.engine.sql.dialect.Dialect;
import org.samovar.model.settings.Spelling;

/** Where a new row's technical key comes from. */
public enum KeyMaking {
    /** Old files do not say; their other settings decide. */
    @Spelling("")
    AUTOMATIC,
    @Spelling("tablemax")
    TABLE_MAXIMUM,
    @Spelling("sequence")
    SEQUENCE,
    @Spelling("autoinc")
    AUTO_INCREMENT;

    KeyMaking resolve(boolean oldAutoIncrement, String sequence, Dialect dialect) {
        if (this != AUTOMATIC) {
            return this;
        }
        if (oldAutoIncrement && !dialect.type().equals("ORACLE")) {
            return AUTO_INCREMENT;
        }
        return dialect.hasSequences() && !sequence.isEmpty() ? SEQUENCE : TABLE_MAXIMUM;
    }
}
