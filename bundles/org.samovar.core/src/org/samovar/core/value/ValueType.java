package org.samovar.core.value;

import java.util.Optional;

/** Kettle's value types. Each comment names the Java class of a single value. */
public enum ValueType {
    /** A field whose type was left open; held as text. */
    NONE("None", Storage.BYTES),
    /** {@code Double}. */
    NUMBER("Number", Storage.DOUBLES),
    /** {@code String}; UTF-8 in a column. */
    STRING("String", Storage.BYTES),
    /** {@code java.util.Date}; milliseconds since 1970 in a column. */
    DATE("Date", Storage.LONGS),
    /** {@code Boolean}; 0 or 1 in a column. */
    BOOLEAN("Boolean", Storage.LONGS),
    /** {@code Long}. */
    INTEGER("Integer", Storage.LONGS),
    /** {@code BigDecimal}. */
    BIG_NUMBER("BigNumber", Storage.OBJECTS),
    /** Any {@code Serializable}. */
    SERIALIZABLE("Serializable", Storage.OBJECTS),
    /** {@code byte[]}. */
    BINARY("Binary", Storage.BYTES),
    /** {@code Instant}. */
    TIMESTAMP("Timestamp", Storage.OBJECTS),
    /** {@code InetAddress}. */
    INTERNET_ADDRESS("Internet Address", Storage.OBJECTS);

    /** The kind of column that holds a type's values. */
    public enum Storage {
        LONGS,
        DOUBLES,
        BYTES,
        OBJECTS
    }

    private final String kettleName;
    private final Storage storage;

    ValueType(String kettleName, Storage storage) {
        this.kettleName = kettleName;
        this.storage = storage;
    }

    /** Finds a type by the name that Kettle's XML gives it, in any letter case. */
    public static Optional<ValueType> named(String name) {
        for (ValueType type : values()) {
            if (type.kettleName.equalsIgnoreCase(name)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    public Storage storage() {
        return storage;
    }

    public boolean isNumeric() {
        return this == INTEGER || this == NUMBER || this == BIG_NUMBER;
    }

    public boolean isTemporal() {
        return this == DATE || this == TIMESTAMP;
    }

    /** The name in Kettle's XML. */
    @Override
    public String toString() {
        return kettleName;
    }
}
