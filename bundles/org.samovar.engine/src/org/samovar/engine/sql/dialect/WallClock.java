package org.samovar.engine.sql.dialect;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.samovar.core.column.LongBuilder;
import org.samovar.core.convert.CivilTime;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.ValueReader;

/** Reads dates as the wall clock shows them, which spares the calendar that drivers make for each value. */
final class WallClock {
    private WallClock() {}

    /** For a column of days, or with {@code hasTime} of days and times, that the driver would take for local time. */
    static ValueReader reader(ValueType type, boolean hasTime, Conversions conversions) {
        CivilTime time = conversions.timeIn("");
        ValueReader usual = ValueReader.of(type);
        return (result, position, values) -> {
            LocalDate day = hasTime ? null : result.getObject(position, LocalDate.class);
            LocalDateTime shown =
                    hasTime ? result.getObject(position, LocalDateTime.class) : day == null ? null : day.atStartOfDay();
            if (shown == null) {
                values.addNull();
            } else if (shown.getYear() <= CivilTime.FIRST_YEAR || shown.getYear() >= CivilTime.LAST_YEAR) {
                usual.read(result, position, values);
            } else {
                long millis = time.toInstant(1000 * shown.toEpochSecond(ZoneOffset.UTC));
                if (type == ValueType.DATE) {
                    ((LongBuilder) values).add(millis + shown.getNano() / 1_000_000);
                } else {
                    values.addValue(Instant.ofEpochMilli(millis).plusNanos(shown.getNano()));
                }
            }
        };
    }
}
