package org.samovar.script.kettle;

import java.util.List;
import java.util.stream.IntStream;

/** What {@code row} is in JavaScript's compatibility mode. */
public record ValueRow(List<Value> values) {
    public int size() {
        return values.size();
    }

    public Value getValue(int index) {
        return values.get(index);
    }

    public int searchValueIndex(String name) {
        return IntStream.range(0, size())
                .filter(i -> values.get(i).getName().equalsIgnoreCase(name))
                .findFirst()
                .orElse(-1);
    }

    /** Null if there is none. */
    public Value searchValue(String name) {
        return searchValueIndex(name) < 0 ? null : getValue(searchValueIndex(name));
    }

    public String[] getFieldNames() {
        return values.stream().map(Value::getName).toArray(String[]::new);
    }
}
