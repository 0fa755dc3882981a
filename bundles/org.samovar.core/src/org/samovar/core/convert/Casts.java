package org.samovar.core.convert;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Instant;
import java.util.Date;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.convert.ValueRule.BadValue;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** Conversions that involve no text. Dates count milliseconds since 1970, and so do timestamps unless told otherwise. */
final class Casts {
    private static final double LONG_RANGE = 0x1p63;
    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    private final ValueType from;
    private final ValueType to;
    private final boolean timestampsInNanos;

    private Casts(ValueType from, ValueType to, boolean timestampsInNanos) {
        this.from = from;
        this.to = to;
        this.timestampsInNanos = timestampsInNanos;
    }

    static Converter converter(Field from, ValueType to, boolean timestampsInNanos) {
        Casts casts = new Casts(from.type(), to, timestampsInNanos);
        return casts.isPossible()
                ? new ValueConverter(from, to, casts.shortcut(), () -> casts::apply)
                : impossible(from, to);
    }

    /** As in Kettle, nulls pass. */
    static Converter impossible(Field from, ValueType to) {
        return new ValueConverter(from, to, null, () -> _ -> {
            throw new BadValue("there is no such conversion.");
        });
    }

    static long wholePart(BigDecimal value) throws BadValue {
        if ((long) value.precision() - value.scale() > 19
                || value.toBigInteger().bitLength() > 63) {
            throw outOfRange();
        }
        return value.longValue();
    }

    /** Takes a host's name too, and looks it up. */
    static InetAddress parseAddress(Object text) throws BadValue {
        try {
            return InetAddress.getByName((String) text);
        } catch (UnknownHostException _) {
            throw new BadValue("expected an IPv4 or IPv6 address, or the name of a known host.");
        }
    }

    private boolean isPossible() {
        if (from.isTemporal() && to.isTemporal()) {
            return true;
        }
        ValueType other = from.isNumeric() ? to : from;
        return (from.isNumeric() || to.isNumeric()) && other != ValueType.BINARY && other != ValueType.SERIALIZABLE;
    }

    private Shortcut shortcut() {
        if (from.storage() == ValueType.Storage.LONGS) {
            return switch (to) {
                case INTEGER, DATE -> values -> values;
                case NUMBER -> Casts::toDoubles;
                case BOOLEAN -> Casts::toFlags;
                default -> null;
            };
        }
        return from == ValueType.NUMBER && to == ValueType.INTEGER ? Casts::round : null;
    }

    private static Column toDoubles(Column values) {
        long[] longs = ((LongColumn) values).values();
        double[] doubles = new double[values.size()];
        for (int row = 0; row < doubles.length; row++) {
            doubles[row] = longs[row];
        }
        return new DoubleColumn(doubles, values.nulls(), doubles.length);
    }

    private static Column toFlags(Column values) {
        long[] longs = ((LongColumn) values).values();
        long[] flags = new long[values.size()];
        for (int row = 0; row < flags.length; row++) {
            flags[row] = longs[row] == 0 ? 0 : 1;
        }
        return new LongColumn(flags, values.nulls(), flags.length);
    }

    private static Column round(Column values) {
        double[] doubles = ((DoubleColumn) values).values();
        long[] longs = new long[values.size()];
        boolean[] nulls = null;
        for (int row = 0; row < longs.length; row++) {
            if (Math.abs(doubles[row]) < LONG_RANGE && !values.isNull(row)) {
                longs[row] = Math.round(doubles[row]);
            } else {
                nulls = Shortcut.skip(nulls, row, longs.length);
            }
        }
        return new LongColumn(longs, nulls, longs.length);
    }

    private Object apply(Object value) throws BadValue {
        if (from.isTemporal() && to.isTemporal()) {
            return value instanceof Date date ? date.toInstant() : Date.from((Instant) value);
        }
        Number number = toNumber(value);
        return switch (to) {
            case INTEGER -> toLong(number);
            case NUMBER -> number.doubleValue();
            case BIG_NUMBER -> toBigNumber(number);
            case BOOLEAN -> number instanceof BigDecimal big ? big.signum() != 0 : number.longValue() != 0;
            case DATE -> new Date(toLong(number));
            case TIMESTAMP ->
                timestampsInNanos ? Instant.EPOCH.plusNanos(toLong(number)) : Instant.ofEpochMilli(toLong(number));
            default -> toAddress(toBigNumber(number));
        };
    }

    private Number toNumber(Object value) {
        if (value instanceof Instant instant) {
            return timestampsInNanos
                    ? BigDecimal.valueOf(instant.getEpochSecond())
                            .multiply(BigDecimal.valueOf(NANOS_PER_SECOND))
                            .add(BigDecimal.valueOf(instant.getNano()))
                    : (Number) instant.toEpochMilli();
        }
        return switch (from) {
            case DATE -> ((Date) value).getTime();
            case BOOLEAN -> (Boolean) value ? 1L : 0L;
            case INTERNET_ADDRESS -> new BigDecimal(new BigInteger(1, ((InetAddress) value).getAddress()));
            default -> (Number) value;
        };
    }

    private static long toLong(Number number) throws BadValue {
        if (number instanceof Double value && !(value >= -LONG_RANGE && value < LONG_RANGE)) {
            throw outOfRange();
        }
        return number instanceof BigDecimal big ? wholePart(big) : number.longValue();
    }

    private static BigDecimal toBigNumber(Number number) throws BadValue {
        if (number instanceof Double value) {
            if (!Double.isFinite(value)) {
                throw new BadValue("expected a finite number.");
            }
            return BigDecimal.valueOf(value);
        }
        return number instanceof BigDecimal big ? big : BigDecimal.valueOf(number.longValue());
    }

    /** A negative number of 32 bits is an IPv4 address that was stored with a sign. */
    private static InetAddress toAddress(BigDecimal number) throws BadValue {
        BigInteger bits = number.toBigInteger();
        if (bits.bitLength() > (bits.signum() < 0 ? 31 : 128)) {
            throw new BadValue("expected a number of 32 or 128 bits.");
        }
        byte[] address = new byte[bits.bitLength() <= 32 ? 4 : 16];
        for (int i = 0; i < address.length; i++) {
            address[address.length - 1 - i] = bits.shiftRight(8 * i).byteValue();
        }
        try {
            return InetAddress.getByAddress(address);
        } catch (UnknownHostException e) {
            throw new IllegalStateException("An address has 4 or 16 bytes", e);
        }
    }

    private static BadValue outOfRange() {
        return new BadValue("expected a number from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE + ".");
    }
}
