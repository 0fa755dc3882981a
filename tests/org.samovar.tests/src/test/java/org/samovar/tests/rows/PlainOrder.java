package org.samovar.tests.rows;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.text.Collator;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Date;
import java.util.Locale;
import org.samovar.core.value.Field;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Schema;

/** The order of rows, written in the plainest way on objects. */
final class PlainOrder {
    private PlainOrder() {}

    static Comparator<Object[]> of(Schema schema, int[] columns, boolean emptyIsNull) {
        Comparator<Object[]> rows = (_, _) -> 0;
        for (int column : columns) {
            Field field = schema.field(column);
            Comparator<Object> values = Comparator.nullsFirst(present(field));
            rows = rows.thenComparing(
                    row -> emptyIsNull && "".equals(row[column]) ? null : row[column],
                    field.ordering().descending() ? values.reversed() : values);
        }
        return rows;
    }

    private static Comparator<Object> present(Field field) {
        return switch (field.type()) {
            case INTEGER -> Comparator.comparing(Long.class::cast);
            case NUMBER -> Comparator.comparing(Double.class::cast);
            case DATE -> Comparator.comparing(Date.class::cast);
            case BOOLEAN -> Comparator.comparing(Boolean.class::cast);
            case BIG_NUMBER -> Comparator.comparing(BigDecimal.class::cast);
            case TIMESTAMP -> Comparator.comparing(Instant.class::cast);
            case INTERNET_ADDRESS ->
                Comparator.comparing(value -> new BigInteger(1, ((InetAddress) value).getAddress()));
            case BINARY ->
                Comparator.comparing((Object value) -> ((byte[]) value).length)
                        .thenComparing(byte[].class::cast, Arrays::compare);
            default -> text(field.ordering());
        };
    }

    private static Comparator<Object> text(Ordering ordering) {
        if (ordering.collatorStrength() == Ordering.NO_COLLATOR) {
            Comparator<String> texts = ordering.ignoreCase() ? String::compareToIgnoreCase : String::compareTo;
            return Comparator.comparing(String.class::cast, texts);
        }
        Collator collator = Collator.getInstance(Locale.US);
        collator.setStrength(ordering.collatorStrength());
        return collator;
    }
}
