package org.samovar.engine.step.document;

import org.samovar.core.value.ValueType;

/** Takes the rows of documents value by value, in any order of fields. A field that gets no value is null. */
public interface RawRows {
    /** Fields count as in the step's list of {@link ReadField}s. A null is no value. */
    void text(int field, String text);

    /** Valid UTF-8. */
    void text(int field, byte[] data, int from, int to);

    /** A value of the class that the type names. */
    void value(int field, ValueType type, Object value);

    /** Marks the row as bad. */
    void problem(int field, String problem);

    /**
     * Completes the row. Once the step has enough rows, it ends the reading with an exception that the reader lets pass.
     *
     * @param number tells the user which row of the document or section this is
     */
    void endRow(long number);

    /** Names the part of the document that the next rows are from, such as a sheet. Repeated values start afresh. */
    void startSection(String name);
}
