package org.samovar.tests.rows;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TimeZone;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.UnparsedColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Variables;

/** Seeded fields and rows of every type, drawn so that ties, shared prefixes and extreme values are common. */
final class RandomRows {
    private static final String[] LETTERS = {
        "a",
        "A",
        "b",
        "Z",
        "z",
        "@",
        "[",
        "`",
        "{",
        "\0",
        "\1",
        "\177",
        " ",
        "é",
        "É",
        "e",
        "ß",
        "İ",
        "ı",
        "i",
        "\u023A",
        "\u2C65",
        "\uD7FF",
        "\uE000",
        "\uFFFD",
        "\uD801\uDC00",
        "\uD801\uDC28",
        "\uD83D\uDE00",
        "12345678",
        "common prefix"
    };
    private static final long[] LONGS = {
        0, 1, -1, 127, 128, 255, 256, -128, -129, -256, -257, Long.MIN_VALUE, Long.MAX_VALUE
    };
    private static final double[] DOUBLES = {
        0.0, -0.0, 1.5, -1.5, Double.MIN_VALUE, Double.NaN, Double.longBitsToDouble(-1), 1 / 0.0, -1 / 0.0
    };

    private final Random random;
    private final Conversions conversions;

    RandomRows(Random random, Conversions conversions) {
        this.random = random;
        this.conversions = conversions;
    }

    static Conversions conversions(boolean emptyIsNull) {
        Variables variables = new Variables(Map.of("KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL", emptyIsNull ? "N" : "Y"));
        return Conversions.of(variables, Locale.US, TimeZone.getTimeZone("UTC"));
    }

    /** The rows of a batch, in a form that is equal only if the values are the same in every bit. */
    static List<List<Object>> contents(Batch batch, Schema schema) {
        List<List<Object>> rows = new ArrayList<>();
        for (int row = 0; row < batch.size(); row++) {
            List<Object> values = new ArrayList<>();
            for (int i = 0; i < schema.size(); i++) {
                Object value = batch.stored(i) instanceof UnparsedColumn lazy
                        ? lazy.text().string(row)
                        : batch.column(i).value(row, schema.field(i).type());
                values.add(value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : value);
            }
            rows.add(values);
        }
        return rows;
    }

    Schema schema(int width, boolean comparable) {
        Schema schema = Schema.EMPTY;
        while (schema.size() < width) {
            ValueType type = random.nextInt(3) == 0 ? ValueType.STRING : pick(ValueType.values());
            int strength = random.nextInt(4) == 0 ? random.nextInt(4) : Ordering.NO_COLLATOR;
            Field field = Field.of("f", type)
                    .withOrdering(new Ordering(random.nextBoolean(), random.nextBoolean(), strength));
            if (type != ValueType.SERIALIZABLE || !comparable) {
                schema = schema.plus(type == ValueType.INTEGER && random.nextBoolean() ? field.lazy() : field);
            }
        }
        return schema;
    }

    Batch batch(Schema schema, int size) {
        BatchBuilder builder = new BatchBuilder(schema, conversions, size);
        for (int row = 0; row < size; row++) {
            builder.addRow(schema.fields().stream().map(this::valueOrNull).toArray());
        }
        return builder.take();
    }

    private Object valueOrNull(Field field) {
        if (random.nextInt(8) == 0) {
            return null;
        }
        return field.isLazy() ? "0".repeat(random.nextInt(3)) + random.nextInt(20) : value(field);
    }

    private Object value(Field field) {
        return switch (field.type()) {
            case STRING, NONE -> text(field.ordering().collatorStrength() != Ordering.NO_COLLATOR);
            case INTEGER -> number();
            case DATE -> new Date(number());
            case BOOLEAN -> random.nextBoolean();
            case NUMBER -> random.nextBoolean() ? DOUBLES[random.nextInt(DOUBLES.length)] : random.nextGaussian();
            case BIG_NUMBER ->
                BigDecimal.valueOf(random.nextBoolean() ? number() : random.nextInt(-3, 4) * 50, random.nextInt(-3, 4));
            case TIMESTAMP -> Instant.ofEpochSecond(random.nextInt(-2, 3), random.nextInt(3) * 499_999_999L);
            case BINARY -> bytes(random.nextInt(20) == 0 ? random.nextInt(250, 260) : random.nextInt(3));
            case INTERNET_ADDRESS -> address();
            case SERIALIZABLE -> List.of(number());
        };
    }

    private long number() {
        return random.nextBoolean() ? LONGS[random.nextInt(LONGS.length)] : random.nextLong() >> random.nextInt(64);
    }

    /** On characters that it ignores or does not know, the JDK's collator is no consistent order. */
    private String text(boolean collated) {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(5); left > 0; left--) {
            text.append(collated ? pick("a", "A", "é", "É", "e", "z", "ß", "ss", "1") : pick(LETTERS));
        }
        return text.toString();
    }

    private byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (random.nextInt(3) * 100);
        }
        return bytes;
    }

    private InetAddress address() {
        try {
            return InetAddress.getByAddress(bytes(random.nextBoolean() ? 4 : 16));
        } catch (UnknownHostException e) {
            throw new AssertionError(e);
        }
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
