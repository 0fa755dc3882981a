package org.samovar.engine;

import java.util.List;
import org.samovar.core.value.Field;

/**
 * What one field holds in the rows of a {@link HopSample}. Values are given as their format prints them.
 *
 * @param unreadable under lazy conversion, texts that are no value of the field's type
 * @param distinct of the other values
 * @param least blank if there is no value; text is ordered by its characters' codes
 * @param histogram a bar for each value, in order, if there are at most {@link #BARS}; or else as many ranges of equal
 *     width for numbers and dates, and the most frequent values for other types
 */
public record ColumnProfile(
        Field field, int nulls, int unreadable, int distinct, String least, String greatest, List<Bar> histogram) {

    public static final int BARS = 12;

    /** The rows with the values from {@code least} to {@code greatest}, which are blank if it has none. */
    public record Bar(String least, String greatest, int rows) {}
}
