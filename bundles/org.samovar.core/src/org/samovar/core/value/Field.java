package org.samovar.core.value;

/**
 * A column's name and type, and the settings that travel downstream with it.
 *
 * @param length digits or characters, or -1
 * @param precision decimals, or -1
 * @param unparsed under lazy conversion, the field as its text was read, and otherwise null. Batches then store that
 *     text, so a step that replaces the column declares {@link #parsed()} in its place.
 */
public record Field(
        String name, ValueType type, int length, int precision, Format format, Ordering ordering, Field unparsed) {

    public static Field of(String name, ValueType type) {
        return new Field(name, type, -1, -1, Format.DEFAULT, Ordering.NATURAL, null);
    }

    public Field withName(String value) {
        return new Field(value, type, length, precision, format, ordering, unparsed);
    }

    public Field withType(ValueType value) {
        return new Field(name, value, length, precision, format, ordering, null);
    }

    public Field withSize(int newLength, int newPrecision) {
        return new Field(name, type, newLength, newPrecision, format, ordering, unparsed);
    }

    public Field withFormat(Format value) {
        return new Field(name, type, length, precision, value, ordering, unparsed);
    }

    public Field withMask(String mask) {
        return withFormat(format.withMask(mask));
    }

    public Field withOrdering(Ordering value) {
        return new Field(name, type, length, precision, format, value, unparsed);
    }

    /** This field, stored as the text that was read until a step asks for its values. */
    public Field lazy() {
        return new Field(name, type, length, precision, format, ordering, parsed());
    }

    /** This field, stored as values. */
    public Field parsed() {
        return isLazy() ? withType(type) : this;
    }

    public boolean isLazy() {
        return unparsed != null;
    }

    /** The kind of column that a batch stores for this field. */
    public ValueType.Storage storage() {
        return isLazy() ? ValueType.Storage.BYTES : type.storage();
    }

    @Override
    public String toString() {
        return name + ":" + type;
    }
}
