package org.samovar.engine.step;

/** Takes a step's output row by row. */
@FunctionalInterface
public interface RowWriter {
    /** Takes one object per field, of the class that its {@code ValueType} names, or null. */
    void add(Object... values);
}
