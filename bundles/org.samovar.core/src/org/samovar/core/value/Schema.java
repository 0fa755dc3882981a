package org.samovar.core.value;

import java.util.ArrayList;
import java.util.List;

/** The fields of a stream of rows, in order. Names match in any letter case. */
public record Schema(List<Field> fields) {
    public static final Schema EMPTY = new Schema(List.of());

    public Schema {
        fields = List.copyOf(fields);
    }

    public static Schema of(Field... fields) {
        return new Schema(List.of(fields));
    }

    public int size() {
        return fields.size();
    }

    public Field field(int index) {
        return fields.get(index);
    }

    public List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    /** The position of a field, or -1. */
    public int find(String name) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).name().equalsIgnoreCase(name)) {
                return i;
            }
        }
        return -1;
    }

    /** The position of a field that must exist. */
    public int indexOf(String name) {
        int index = find(name);
        if (index < 0) {
            throw new MissingFieldException(name, this);
        }
        return index;
    }

    public int[] indexesOf(List<String> names) {
        int[] indexes = new int[names.size()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = indexOf(names.get(i));
        }
        return indexes;
    }

    /** The positions of all fields. */
    public int[] positions() {
        int[] positions = new int[fields.size()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = i;
        }
        return positions;
    }

    /** Appends a field. If its name is taken, it becomes name_1, name_2 and so on. */
    public Schema plus(Field field) {
        List<Field> all = new ArrayList<>(fields);
        all.add(namedApart(field, -1));
        return new Schema(all);
    }

    public Schema plus(List<Field> more) {
        Schema all = this;
        for (Field field : more) {
            all = all.plus(field);
        }
        return all;
    }

    public Schema with(int index, Field field) {
        List<Field> all = new ArrayList<>(fields);
        all.set(index, field);
        return new Schema(all);
    }

    /** Replaces a field. If another has its name, it is renamed as by {@link #plus(Field)}. */
    public Schema withUnique(int index, Field field) {
        return with(index, namedApart(field, index));
    }

    private Field namedApart(Field field, int replaced) {
        String name = field.name();
        for (int suffix = 1; find(name) >= 0 && find(name) != replaced; suffix++) {
            name = field.name() + "_" + suffix;
        }
        return field.withName(name);
    }

    /** These fields as they compare where no sort has left its ordering on them. */
    public Schema unordered() {
        return new Schema(fields.stream()
                .map(field -> field.withOrdering(Ordering.NATURAL))
                .toList());
    }

    public Schema project(int... indexes) {
        List<Field> picked = new ArrayList<>();
        for (int index : indexes) {
            picked.add(fields.get(index));
        }
        return new Schema(picked);
    }

    @Override
    public String toString() {
        return fields.toString();
    }

    /** These fields with none of them lazy. */
    public Schema parsed() {
        return new Schema(fields.stream().map(Field::parsed).toList());
    }

    /** These fields with those at the positions not lazy. */
    public Schema parsed(int[] indexes) {
        Schema result = this;
        for (int index : indexes) {
            result = result.with(index, field(index).parsed());
        }
        return result;
    }
}
