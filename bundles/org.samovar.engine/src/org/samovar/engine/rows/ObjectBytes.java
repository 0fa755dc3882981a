package org.samovar.engine.rows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import org.samovar.core.SamovarException;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Field;

/** Turns the values that a column holds as objects into bytes, and back within the same run. */
final class ObjectBytes {
    private ObjectBytes() {}

    static BytesColumn encode(ObjectColumn values, Field field) {
        BytesBuilder bytes = new BytesBuilder(values.size(), 12 * values.size());
        for (int row = 0; row < values.size(); row++) {
            try {
                bytes.addValue(values.isNull(row) ? null : bytesOf(values.get(row), field));
            } catch (IOException e) {
                throw new RowException(row, field.name(), "The value cannot be stored: " + e);
            }
        }
        return bytes.build();
    }

    static ObjectColumn decode(BytesColumn bytes, Field field) {
        Object[] values = new Object[bytes.size()];
        try {
            for (int row = 0; row < values.length; row++) {
                if (!bytes.isNull(row)) {
                    values[row] = valueOf(bytes.data(), bytes.starts()[row], bytes.length(row), field);
                }
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new SamovarException("A stored value of field '" + field.name() + "' cannot be read back: " + e, e);
        }
        return new ObjectColumn(values, values.length);
    }

    private static byte[] bytesOf(Object value, Field field) throws IOException {
        return switch (field.type()) {
            case BIG_NUMBER -> {
                BigDecimal number = (BigDecimal) value;
                byte[] unscaled = number.unscaledValue().toByteArray();
                yield ByteBuffer.allocate(4 + unscaled.length)
                        .putInt(number.scale())
                        .put(unscaled)
                        .array();
            }
            case TIMESTAMP -> {
                Instant time = (Instant) value;
                yield ByteBuffer.allocate(12)
                        .putLong(time.getEpochSecond())
                        .putInt(time.getNano())
                        .array();
            }
            default -> {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                    out.writeObject(value);
                }
                yield bytes.toByteArray();
            }
        };
    }

    private static Object valueOf(byte[] data, int from, int length, Field field)
            throws IOException, ClassNotFoundException {
        return switch (field.type()) {
            case BIG_NUMBER -> new BigDecimal(new BigInteger(data, from + 4, length - 4), Words.getInt(data, from));
            case TIMESTAMP -> Instant.ofEpochSecond(Words.get(data, from), Words.getInt(data, from + 8));
            default -> {
                try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(data, from, length))) {
                    yield in.readObject();
                }
            }
        };
    }
}
