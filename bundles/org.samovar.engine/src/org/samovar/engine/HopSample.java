package org.samovar.engine;

import java.util.List;
import java.util.stream.IntStream;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.engine.run.Profiler;

/**
 * Some or all of the rows that went down a hop.
 *
 * @param schema empty if no row did
 * @param rows drawn at random, and listed in the order in which each copy of a step sent them
 * @param total how many they were drawn from
 * @param leftOut further rows, with other fields than the first, as when a mapping is used twice
 * @param conversions print the values as the run does
 */
public record HopSample(Schema schema, List<Row> rows, long total, long leftOut, Conversions conversions) {

    /** Whether these are all the hop's rows. */
    public boolean isComplete() {
        return rows.size() == total + leftOut;
    }

    /** Of {@link #rows} alone, for each field. */
    public List<ColumnProfile> profile() {
        return IntStream.range(0, schema.size())
                .mapToObj(field -> new Profiler(this, field).profile())
                .toList();
    }
}
