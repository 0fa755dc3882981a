package org.samovar.core.convert;

import java.net.InetAddress;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.samovar.core.SamovarException;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Trim;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Variables;

/** Chooses the shortcut and the rule for each conversion. */
final class RunConversions implements Conversions {
    private final Locale locale;
    private final TimeZone zone;
    private final DefaultMasks masks;
    private final boolean emptyIsNull;
    private final boolean lenientNumbers;
    private final boolean timestampsInNanos;
    private final Map<String, CivilTime> times = new ConcurrentHashMap<>();

    RunConversions(Variables variables, Locale locale, TimeZone zone) {
        this.locale = locale;
        this.zone = zone;
        masks = new DefaultMasks(variables);
        emptyIsNull = !Booleans.isTrue(variables.get("KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL"));
        lenientNumbers = Booleans.isTrue(variables.get("KETTLE_LENIENT_STRING_TO_NUMBER_CONVERSION"));
        timestampsInNanos = "NANOSECONDS".equalsIgnoreCase(variables.get("KETTLE_TIMESTAMP_NUMBER_CONVERSION_MODE"));
    }

    @Override
    public Field newField(String name, ValueType type) {
        Format format = Format.DEFAULT.withLenientNumbers(lenientNumbers);
        if (type.isNumeric()) {
            format = format.withMask(masks.of(type)).withSymbols(type == ValueType.BIG_NUMBER ? "." : "", "", "");
        }
        return Field.of(name, type).withFormat(format);
    }

    @Override
    public Converter converter(Field from, ValueType to) {
        if (isText(to)) {
            return printer(from);
        }
        if (from.type() == to) {
            return (values, _) -> values;
        }
        if (!isText(from.type())) {
            return Casts.converter(from, to, timestampsInNanos);
        }
        return to == ValueType.BINARY
                ? encoder(from)
                : trimming(from, typedParser(from, to, from.format().lenientNumbers()));
    }

    @Override
    public Converter parser(Field field) {
        Field text = field.withType(ValueType.STRING);
        if (!isText(field.type()) && field.type() != ValueType.BINARY) {
            boolean lenient = lenientNumbers || field.format().lenientNumbers();
            return trimming(text, typedParser(text, field.type(), lenient));
        }
        Converter rest = isText(field.type()) ? trimming(text, (values, _) -> values) : encoder(text);
        return emptyIsNull ? (values, errors) -> rest.convert(Texts.emptyToNull((BytesColumn) values), errors) : rest;
    }

    @Override
    public Converter printer(Field field) {
        Converter printer = unpaddedPrinter(field);
        if (!field.format().padded() || field.length() < 1) {
            return printer;
        }
        return (values, errors) -> Texts.pad((BytesColumn) printer.convert(values, errors), field.length());
    }

    @Override
    public boolean printsAsRead(Field field) {
        if (!field.isLazy() || field.format().trim() != Trim.NONE) {
            return false;
        }
        Format now = field.format();
        Format read = field.unparsed().format();
        boolean sameMask = now.mask().equals(read.mask());
        if (!field.type().isNumeric()) {
            return read.trim() == Trim.NONE && (sameMask || !field.type().isTemporal());
        }
        // Kettle finds the two formats equal only when all of this holds, and so prints most numbers anew.
        return sameMask
                && !now.mask().isEmpty()
                && field.type() != ValueType.INTEGER
                && field.length() == -1
                && field.precision() == -1
                && !now.symbols().grouping().isEmpty()
                && now.symbols().grouping().equals(read.symbols().grouping())
                && now.symbols().decimal().equals(read.symbols().decimal());
    }

    @Override
    public boolean emptyIsNull() {
        return emptyIsNull;
    }

    @Override
    public Locale locale() {
        return locale;
    }

    @Override
    public TimeZone timeZone() {
        return zone;
    }

    private static boolean isText(ValueType type) {
        return type == ValueType.STRING || type == ValueType.NONE;
    }

    private static Converter trimming(Field field, Converter next) {
        Trim trim = field.format().trim();
        return trim == Trim.NONE ? next : (text, errors) -> next.convert(Texts.trim((BytesColumn) text, trim), errors);
    }

    private static Converter encoder(Field text) {
        return new ValueConverter(
                text,
                ValueType.BINARY,
                null,
                () -> BinaryRules.encoder(text.format().encoding()));
    }

    private Converter typedParser(Field text, ValueType to, boolean lenient) {
        String mask = masks.forParsing(text, to);
        switch (to) {
            case INTEGER, NUMBER, BIG_NUMBER:
                NumberStyle numbers = new NumberStyle(mask, text.format().symbols(), locale);
                return new ValueConverter(
                        text, to, NumberReader.shortcut(numbers, to), () -> new NumberRule(numbers, to, lenient));
            case DATE:
                DateStyle dates = dateStyle(text, mask);
                return new ValueConverter(text, to, DateReader.dates(dates), dates::newParser);
            case TIMESTAMP:
                DateStyle stamps = dateStyle(text, mask);
                return new ValueConverter(
                        text,
                        to,
                        DateReader.timestamps(stamps, timeIn("")),
                        () -> new TimestampRules(stamps, timeIn(""))::parse);
            case BOOLEAN:
                return (values, _) -> Booleans.parse((BytesColumn) values);
            case INTERNET_ADDRESS:
                return new ValueConverter(text, to, null, () -> Casts::parseAddress);
            default:
                return Casts.impossible(text, to);
        }
    }

    private Converter unpaddedPrinter(Field field) {
        String mask = masks.forPrinting(field);
        switch (field.type()) {
            case STRING, NONE:
                return trimming(field, (values, _) -> values);
            case INTEGER, NUMBER, BIG_NUMBER:
                NumberStyle numbers = new NumberStyle(mask, field.format().symbols(), locale);
                return printing(field, NumberWriter.shortcut(numbers, field.type()), () -> numbers.newFormat()::format);
            case DATE:
                DateStyle dates = dateStyle(field, mask);
                return printing(field, DateWriter.shortcut(dates, false), () -> dates.newFormat()::format);
            case TIMESTAMP:
                DateStyle stamps = dateStyle(field, mask);
                return printing(
                        field,
                        DateWriter.shortcut(stamps, true),
                        () -> new TimestampRules(stamps, timeIn("")).printer());
            case BOOLEAN:
                return (values, _) -> Booleans.print((LongColumn) values, field.length());
            case BINARY:
                return printing(
                        field, null, () -> BinaryRules.decoder(field.format().encoding()));
            case INTERNET_ADDRESS:
                return printing(field, null, () -> value -> ((InetAddress) value).getHostAddress());
            default:
                return printing(field, null, () -> Object::toString);
        }
    }

    private static Converter printing(Field field, Shortcut shortcut, Supplier<ValueRule> rules) {
        return new ValueConverter(field, ValueType.STRING, shortcut, rules);
    }

    private DateStyle dateStyle(Field field, String mask) {
        Format.Dates dates = field.format().dates();
        return new DateStyle(mask, localeNamed(dates.locale()), timeIn(dates.zone()), dates.lenient());
    }

    private Locale localeNamed(String name) {
        if (name.isEmpty()) {
            return locale;
        }
        String[] parts = name.split("_", 3);
        return Locale.of(parts[0], parts.length > 1 ? parts[1] : "", parts.length > 2 ? parts[2] : "");
    }

    @Override
    public CivilTime timeIn(String zoneName) {
        return times.computeIfAbsent(zoneName, name -> new CivilTime(name.isEmpty() ? zone : zoneNamed(name)));
    }

    /** Java takes an unknown name for GMT, which would shift every date in silence. */
    private static TimeZone zoneNamed(String name) {
        TimeZone named = TimeZone.getTimeZone(name);
        if (named.getID().equals("GMT") && !name.equalsIgnoreCase("GMT") && !name.equalsIgnoreCase("UTC")) {
            throw new SamovarException("'" + name + "' is not a time zone such as Europe/Berlin, UTC or GMT+02:00.");
        }
        return named;
    }
}
