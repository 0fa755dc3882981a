package org.samovar.script.kettle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.samovar.core.value.Schema;

/** The fields of rows, with Kettle's names for its methods. */
public class RowMetaInterface implements Cloneable {
    private List<ValueMetaInterface> fields = new ArrayList<>();

    RowMetaInterface() {}

    Schema schema() {
        return Schema.EMPTY.plus(fields.stream().map(ValueMetaInterface::field).toList());
    }

    public int size() {
        return fields.size();
    }

    /** Null if there is none. */
    public ValueMetaInterface getValueMeta(int index) {
        return index >= 0 && index < size() ? fields.get(index) : null;
    }

    public List<ValueMetaInterface> getValueMetaList() {
        return Collections.unmodifiableList(fields);
    }

    public void addValueMeta(ValueMetaInterface field) {
        fields.add(field);
    }

    public String[] getFieldNames() {
        return fields.stream().map(ValueMetaInterface::getName).toArray(String[]::new);
    }

    public int indexOfValue(String name) {
        int index = 0;
        while (index < size() && !fields.get(index).getName().equalsIgnoreCase(name)) {
            index++;
        }
        return index < size() ? index : -1;
    }

    public ValueMetaInterface searchValueMeta(String name) {
        return getValueMeta(indexOfValue(name));
    }

    public boolean isNull(Object[] row, int index) {
        return fields.get(index).isNull(row[index]);
    }

    public String getString(Object[] row, int index) throws KettleValueException {
        return fields.get(index).getString(row[index]);
    }

    public Long getInteger(Object[] row, int index) throws KettleValueException {
        return fields.get(index).getInteger(row[index]);
    }

    public Double getNumber(Object[] row, int index) throws KettleValueException {
        return fields.get(index).getNumber(row[index]);
    }

    public BigDecimal getBigNumber(Object[] row, int index) throws KettleValueException {
        return fields.get(index).getBigNumber(row[index]);
    }

    public Date getDate(Object[] row, int index) throws KettleValueException {
        return fields.get(index).getDate(row[index]);
    }

    public Boolean getBoolean(Object[] row, int index) throws KettleValueException {
        return fields.get(index).getBoolean(row[index]);
    }

    public byte[] getBinary(Object[] row, int index) throws KettleValueException {
        return fields.get(index).getBinary(row[index]);
    }

    public String getString(Object[] row, String name, String ifAbsent) throws KettleValueException {
        return indexOfValue(name) < 0 ? ifAbsent : getString(row, indexOfValue(name));
    }

    public Long getInteger(Object[] row, String name, Long ifAbsent) throws KettleValueException {
        return indexOfValue(name) < 0 ? ifAbsent : getInteger(row, indexOfValue(name));
    }

    public String getString(Object[] row) throws KettleValueException {
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < size(); i++) {
            text.add("[" + getString(row, i) + "]");
        }
        return text.toString();
    }

    public Object[] cloneRow(Object[] row) {
        return row.clone();
    }

    @Override
    public RowMetaInterface clone() {
        RowMetaInterface copy = new RowMeta();
        copy.fields = new ArrayList<>(fields);
        return copy;
    }

    @Override
    public String toString() {
        return fields.stream().map(field -> "[" + field + "]").collect(Collectors.joining(", "));
    }
}
