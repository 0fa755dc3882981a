package org.samovar.core.column;

/** Hears of the rows of a batch that could not be processed. */
@FunctionalInterface
public interface RowErrors {
    RowErrors FAIL = (row, field, problem) -> {
        throw new RowException(row, field, problem);
    };

    /**
     * Reports one bad value.
     *
     * @param row the position in the batch
     * @param field the field's name, or blank
     * @param problem a sentence with the value and what was expected
     */
    void add(int row, String field, String problem);
}
