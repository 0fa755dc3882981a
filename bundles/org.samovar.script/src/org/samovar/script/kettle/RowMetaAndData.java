package org.samovar.script.kettle;

import java.util.Objects;

/** A row with its fields. */
public final class RowMetaAndData {
    private final RowMetaInterface fields;
    private final Object[] row;

    public RowMetaAndData(RowMetaInterface fields, Object[] row) {
        this.fields = fields;
        this.row = row;
    }

    public RowMetaInterface getRowMeta() {
        return fields;
    }

    public Object[] getData() {
        return row;
    }

    public String getString(String name, String ifNull) throws KettleValueException {
        return Objects.toString(new FieldHelper(fields, name).getString(row), ifNull);
    }

    public Long getInteger(String name) throws KettleValueException {
        return new FieldHelper(fields, name).getInteger(row);
    }
}
