package org.samovar.json;

import java.io.IOException;
import java.util.List;
import org.samovar.engine.step.document.Document;
import org.samovar.engine.step.document.RawRows;

/** The rows of one document. As in Kettle, a row of only nulls is left out unless it would be the only one. */
final class Matches {
    private final RawRows rows;
    private final JsonValues values;
    private final boolean[] found;
    private boolean rowHasValue;
    private boolean anyRow;
    private long count;

    Matches(RawRows rows, JsonValues values, int fields) {
        this.rows = rows;
        this.values = values;
        found = new boolean[fields];
    }

    void put(int field, Object value) {
        if (value != null) {
            values.put(rows, field, value);
            found[field] = true;
            rowHasValue = true;
        }
    }

    void endRow() {
        count++;
        if (rowHasValue) {
            rowHasValue = false;
            anyRow = true;
            rows.endRow(count);
        }
    }

    /** Fails if one of the paths, which are by field, has matched nothing but null. */
    void finish(Document document, List<String> requiredPaths) throws IOException {
        for (int field = 0; field < requiredPaths.size(); field++) {
            if (!found[field]) {
                throw new IOException(document + " has no value at " + requiredPaths.get(field) + ".");
            }
        }
        if (!anyRow && count <= 1) {
            rows.endRow(1);
        }
    }
}
