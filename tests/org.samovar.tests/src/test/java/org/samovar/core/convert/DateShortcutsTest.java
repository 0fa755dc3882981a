package org.samovar.core.convert;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.core.value.ValueType.DATE;
import static org.samovar.core.value.ValueType.STRING;
import static org.samovar.core.value.ValueType.TIMESTAMP;

import java.sql.Timestamp;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.samovar.core.column.Column;
import org.samovar.core.value.ValueType;

/** Whatever a shortcut or {@link CivilTime} answers, SimpleDateFormat or GregorianCalendar answers too. */
class DateShortcutsTest {
    private static final long YEAR = 31_556_952_000L;
    private static final TimeZone UTC = TimeZone.getTimeZone("UTC");
    private static final List<String> COMMON_MASKS = List.of(
            "yyyy-MM-dd",
            "yyyyMMdd",
            "dd/MM/yyyy",
            "M/d/yyyy H:mm",
            "yyyy-MM-dd HH:mm:ss",
            "yyyyMMddHHmmss",
            "yyyy/MM/dd HH:mm:ss.SSS",
            "yyyy/MM/dd HH:mm:SS",
            "HH:mm:ss",
            "dd.MM.yy",
            "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
            "yyyy-MM-dd HH:mm Z");
    private static final List<String> FRACTION_MASKS = List.of(
            "yyyy/MM/dd HH:mm:ss.SSSSSSSSS",
            "yyyy-MM-dd HH:mm:ss.SSSSSS",
            "yyyyMMddHHmmssSSSS",
            "d.M.yyyy H:m:s,SSSSS",
            "yyyy-MM-dd'T'HH:mm:ss.SSSSSSSXXX");

    private final Samples samples = new Samples();
    private final Random random = samples.random;

    @Test
    void printsAsSimpleDateFormat() {
        int answers = 0;
        for (int round = 0; round < 800 * Samples.ROUNDS; round++) {
            DateStyle style = style(mask());
            Object[] dates = Samples.many(50, () -> samples.oneIn(30) ? null : new Date(instant(zone(style))));
            answers += check(DateWriter.shortcut(style, false), DATE, STRING, dates, style, () -> {
                return style.newFormat()::format;
            });
        }
        assertTrue(answers > 15_000, "answers: " + answers);
    }

    @Test
    void parsesAsSimpleDateFormat() {
        int answers = 0;
        for (int round = 0; round < 800 * Samples.ROUNDS; round++) {
            DateStyle style = style(mask());
            SimpleDateFormat writer = new SimpleDateFormat(style.mask(), Locale.US);
            Object[] texts = Samples.many(50, () -> {
                // Standard time writes the times that this zone skips.
                writer.setTimeZone(samples.oneIn(2) ? zone(style) : standardTime(zone(style)));
                return spoil(writer.format(new Date(instant(zone(style)))));
            });
            answers += check(DateReader.dates(style), STRING, DATE, texts, style, () -> {
                SimpleDateFormat format = style.newFormat();
                return text -> format.parse((String) text, new ParsePosition(0));
            });
        }
        assertTrue(answers > 10_000, "answers: " + answers);
    }

    @Test
    void timestampsFollowTheirRules() {
        int answers = 0;
        for (int round = 0; round < 400 * Samples.ROUNDS; round++) {
            DateStyle style = style(samples.oneIn(2) ? samples.oneOf(FRACTION_MASKS) : mask());
            CivilTime runTime = new CivilTime(samples.zone());
            Object[] stamps = Samples.many(40, () -> timestamp(instant(zone(style))));
            answers += check(DateWriter.shortcut(style, true), TIMESTAMP, STRING, stamps, style, () -> {
                return new TimestampRules(style, runTime).printer();
            });
            Object[] texts = print(style, stamps);
            for (int i = 0; i < texts.length; i++) {
                texts[i] = spoil(
                        samples.oneIn(4) ? Timestamp.from((Instant) stamps[i]).toString() : (String) texts[i]);
            }
            answers += check(DateReader.timestamps(style, runTime), STRING, TIMESTAMP, texts, style, () -> {
                return new TimestampRules(style, runTime)::parse;
            });
        }
        assertTrue(answers > 12_000, "answers: " + answers);
    }

    @Test
    void readsJdbcNotationAsTheJdkDoes() throws Exception {
        TimestampRules rules = new TimestampRules(style("dd/MM/yyyy"), new CivilTime(TimeZone.getDefault()));
        for (int round = 0; round < 2000; round++) {
            String text = Timestamp.from(timestamp((long) ((random.nextDouble() - 0.5) * 2000 * YEAR)))
                    .toString();
            assertEquals(Timestamp.valueOf(text).toInstant(), rules.parse(text), text);
        }
    }

    @Test
    void ordinaryValuesTakeTheShortcuts() {
        List<String> masks = new ArrayList<>(COMMON_MASKS);
        masks.addAll(FRACTION_MASKS);
        for (String zone : List.of("UTC", "Europe/Berlin", "America/New_York", "Asia/Kolkata")) {
            CivilTime time = new CivilTime(TimeZone.getTimeZone(zone));
            for (String mask : masks) {
                DateStyle style = new DateStyle(mask, Locale.US, time, false);
                Object[] stamps = Samples.many(200, () -> timestamp((long) ((20 + 35 * random.nextDouble()) * YEAR)));
                Column texts = DateWriter.shortcut(style, true).apply(Column.of(TIMESTAMP, stamps));
                assertNull(texts.nulls(), mask);
                assertNull(DateReader.timestamps(style, time).apply(texts).nulls(), mask);
                if (COMMON_MASKS.contains(mask)) {
                    Column dates = DateReader.dates(style).apply(texts);
                    assertNull(dates.nulls(), mask);
                    assertNull(DateWriter.shortcut(style, false).apply(dates).nulls(), mask);
                }
            }
        }
    }

    @Test
    void civilTimeAgreesWithTheCalendar() {
        for (int round = 0; round < 300 * Samples.ROUNDS; round++) {
            TimeZone zone = samples.zone();
            CivilTime time = new CivilTime(zone);
            for (int i = 0; i < 100; i++) {
                long instant = instant(zone);
                Calendar calendar = time.newCalendar(instant);
                String about = instant + " in " + zone.getID();
                assertEquals(calendar.get(Calendar.YEAR), time.year(instant), about);
                assertEquals(calendar.get(Calendar.MONTH) + 1, time.month(instant), about);
                assertEquals(calendar.get(Calendar.DAY_OF_MONTH), time.dayOfMonth(instant), about);
                assertEquals(calendar.get(Calendar.DAY_OF_YEAR), time.dayOfYear(instant), about);
                assertEquals(calendar.get(Calendar.DAY_OF_WEEK), time.dayOfWeek(instant), about);
                assertEquals(calendar.get(Calendar.HOUR_OF_DAY), time.millisOfDay(instant) / 3_600_000, about);
                long local = time.toLocal(instant) + (random.nextInt(9) - 4) * 1_800_000L;
                assertEquals(onWallClock(local, zone), time.toInstant(local), about);
            }
        }
    }

    private static long onWallClock(long local, TimeZone zone) {
        Calendar wall = new GregorianCalendar(UTC);
        wall.setTimeInMillis(local);
        Calendar calendar = new GregorianCalendar(zone);
        calendar.clear();
        for (int field : List.of(Calendar.ERA, Calendar.YEAR, Calendar.DAY_OF_YEAR, Calendar.HOUR_OF_DAY)) {
            calendar.set(field, wall.get(field));
        }
        calendar.set(Calendar.MILLISECOND, (int) Math.floorMod(local, 3_600_000L));
        return calendar.getTimeInMillis();
    }

    /** Returns how many values the shortcut answered for. */
    private static int check(
            Shortcut shortcut,
            ValueType from,
            ValueType to,
            Object[] values,
            DateStyle style,
            Supplier<ValueRule> rules) {
        if (shortcut == null) {
            return 0;
        }
        Column answers = shortcut.apply(Column.of(from, values));
        ValueRule rule = rules.get();
        int count = 0;
        for (int row = 0; row < values.length; row++) {
            Object value = values[row];
            if (!answers.isNull(row)) {
                Supplier<String> about = () -> "[" + value + "] by [" + style.mask() + "] in " + style.locale() + ", "
                        + zone(style).getID();
                assertEquals(assertDoesNotThrow(() -> rule.apply(value), about), answers.value(row, to), about);
                count++;
            }
        }
        return count;
    }

    private static Object[] print(DateStyle style, Object[] stamps) {
        ValueRule printer = new TimestampRules(style, style.time()).printer();
        return Arrays.stream(stamps)
                .map(stamp -> assertDoesNotThrow(() -> printer.apply(stamp)))
                .toArray();
    }

    private static TimeZone zone(DateStyle style) {
        return style.time().zone();
    }

    private static TimeZone standardTime(TimeZone zone) {
        return new SimpleTimeZone(zone.getRawOffset(), "standard");
    }

    private DateStyle style(String mask) {
        return new DateStyle(mask, samples.locale(), new CivilTime(samples.zone()), samples.oneIn(3));
    }

    private String mask() {
        if (samples.oneIn(2)) {
            return samples.oneOf(COMMON_MASKS);
        }
        List<String> parts = new ArrayList<>(List.of(
                samples.oneOf("yyyy", "yyyy", "yy", "y"),
                samples.oneOf("MM", "MM", "M", "MMM"),
                samples.oneOf("dd", "d"),
                samples.oneOf("HH", "HH", "H", "hh"),
                samples.oneOf("mm", "m"),
                samples.oneOf("ss", "s"),
                samples.oneOf("SSS", "SS", "S", "SSSSSS")));
        Collections.shuffle(parts, random);
        StringBuilder mask = new StringBuilder();
        for (String part : parts.subList(0, 1 + random.nextInt(parts.size()))) {
            mask.append(part).append(samples.oneOf("", "", "-", "/", " ", ":", ".", ",", "'T'", "年", "'E'"));
        }
        return mask + samples.oneOf("", "", "", "XXX", "Z");
    }

    private String spoil(String text) {
        return switch (random.nextInt(8)) {
            case 0, 1 -> samples.damage(text, "00123699-/:. TEZ+\u0663");
            case 2 -> text.replaceAll("\\b0", "");
            case 3 -> text + samples.oneOf(" 10:11:12", "T1", ".0", "1", "E1", "x");
            default -> text;
        };
    }

    private Instant timestamp(long instant) {
        return samples.oneIn(10)
                ? Instant.ofEpochSecond(instant / 1000, random.nextInt(2000))
                : Instant.ofEpochMilli(instant).plusNanos(random.nextInt(1_000_000));
    }

    /** Often near a change of the clocks, and now and then in the Julian calendar or the far future. */
    private long instant(TimeZone zone) {
        long instant = (long) ((random.nextDouble() - 0.4) * (samples.oneIn(6) ? 20_000 : 220) * YEAR);
        ZoneOffsetTransition change = zone.toZoneId().getRules().nextTransition(Instant.ofEpochMilli(instant));
        if (change == null || samples.oneIn(2)) {
            return instant;
        }
        return change.getInstant().toEpochMilli() + (random.nextInt(17) - 8) * 900_000L - random.nextInt(2);
    }
}
