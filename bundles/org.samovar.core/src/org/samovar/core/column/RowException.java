package org.samovar.core.column;

import org.samovar.core.SamovarException;

/** A bad row in the batch that a step is working on. The engine turns its position into a row number. */
public final class RowException extends SamovarException {
    private static final long serialVersionUID = 1L;

    private final int row;

    /** The arguments are those of {@link RowErrors#add}. */
    public RowException(int row, String field, String problem) {
        super(field.isEmpty() ? problem : "Field '" + field + "': " + problem);
        this.row = row;
    }

    public int row() {
        return row;
    }

    /** The same problem, of a row that has another position in the step's own batch. */
    public RowException at(int otherRow) {
        return new RowException(otherRow, "", getMessage());
    }
}
