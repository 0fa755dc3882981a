package org.samovar.engine.run;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Date;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.ColumnProfile;
import org.samovar.engine.ColumnProfile.Bar;
import org.samovar.engine.HopSample;
import org.samovar.engine.Row;

/** Counts the values of one field of a sample. */
public final class Profiler {

    private final HopSample sample;
    private final int index;
    private final Field field;
    private final TreeMap<Object, List<Row>> rowsByValue = new TreeMap<>(Profiler::compare);
    private int nulls;
    private int unreadable;

    public Profiler(HopSample sample, int index) {
        this.sample = sample;
        this.index = index;
        field = sample.schema().field(index);
        sample.rows().forEach(this::count);
    }

    public ColumnProfile profile() {
        Bar all = bar(List.copyOf(rowsByValue.values()));
        return new ColumnProfile(
                field, nulls, unreadable, rowsByValue.size(), all.least(), all.greatest(), histogram());
    }

    private void count(Row row) {
        try {
            Object value = row.get(index);
            if (value == null) {
                nulls++;
            } else {
                rowsByValue.computeIfAbsent(value, _ -> new ArrayList<>()).add(row);
            }
        } catch (SamovarException _) {
            unreadable++;
        }
    }

    private List<Bar> histogram() {
        Stream<List<Row>> values = rowsByValue.values().stream();
        if (rowsByValue.size() > ColumnProfile.BARS) {
            if (field.type().isNumeric() || field.type().isTemporal()) {
                return ranges();
            }
            values =
                    values.sorted(Comparator.comparingInt(rows -> -rows.size())).limit(ColumnProfile.BARS);
        }
        return values.map(rows -> bar(List.of(rows))).toList();
    }

    /** Infinities and NaN go into the outer bars, where they sort. */
    private List<Bar> ranges() {
        DoubleSummaryStatistics finite = rowsByValue.keySet().stream()
                .mapToDouble(Profiler::position)
                .filter(Double::isFinite)
                .summaryStatistics();
        double width = finite.getMax() / ColumnProfile.BARS - finite.getMin() / ColumnProfile.BARS;
        Map<Integer, List<List<Row>>> bins = new HashMap<>();
        rowsByValue.forEach((value, rows) -> {
            double bin = (position(value) - finite.getMin()) / width;
            bins.computeIfAbsent(
                            bin < ColumnProfile.BARS ? (int) Math.max(0, bin) : ColumnProfile.BARS - 1,
                            _ -> new ArrayList<>())
                    .add(rows);
        });
        return IntStream.range(0, ColumnProfile.BARS)
                .mapToObj(bin -> bar(bins.getOrDefault(bin, List.of())))
                .toList();
    }

    /** Each of the values, in order, is given as the rows that have it. */
    private Bar bar(List<List<Row>> values) {
        return values.isEmpty()
                ? new Bar("", "", 0)
                : new Bar(
                        text(values.getFirst()),
                        text(values.getLast()),
                        values.stream().mapToInt(List::size).sum());
    }

    private String text(List<Row> equal) {
        Row row = equal.getFirst();
        String text = field.type() == ValueType.SERIALIZABLE
                ? row.get(index).toString()
                : row.text(index, sample.conversions());
        return field.type().isNumeric() ? text.strip() : text;
    }

    private static double position(Object value) {
        return switch (value) {
            case Date date -> date.getTime();
            case Instant instant -> instant.getEpochSecond() + instant.getNano() / 1e9;
            default -> ((Number) value).doubleValue();
        };
    }

    /** The values of a Serializable field may be of different classes. */
    private static int compare(Object left, Object right) {
        return switch (left) {
            case Long value when right instanceof Long other -> value.compareTo(other);
            case Double value when right instanceof Double other -> value.compareTo(other);
            case BigDecimal value when right instanceof BigDecimal other -> value.compareTo(other);
            case Date value when right instanceof Date other -> value.compareTo(other);
            case Instant value when right instanceof Instant other -> value.compareTo(other);
            case byte[] value when right instanceof byte[] other -> Arrays.compareUnsigned(value, other);
            default -> left.toString().compareTo(right.toString());
        };
    }
}
