package org.samovar.script.formula;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;

/** The arguments of one call. Each is evaluated when it is asked for, so that IF can guard one. */
record Arguments(List<Term> terms, Batch batch, int row) {
    int size() {
        return terms.size();
    }

    Object get(int index) {
        return terms.get(index).evaluate(batch, row);
    }

    /** Null if no value is available. */
    Object orNull(int index) {
        try {
            return get(index);
        } catch (NotAvailable _) {
            return null;
        }
    }

    String text(int index) {
        return Values.text(get(index));
    }

    BigDecimal number(int index) {
        return Values.number(get(index));
    }

    double real(int index) {
        return number(index).doubleValue();
    }

    int whole(int index) {
        return number(index).setScale(0, RoundingMode.DOWN).intValueExact();
    }

    int whole(int index, int ifAbsent) {
        return index < size() ? whole(index) : ifAbsent;
    }

    boolean truth(int index) {
        return Values.truth(get(index));
    }

    LocalDateTime time(int index) {
        return Values.time(get(index));
    }

    /** Without the nulls. */
    Stream<BigDecimal> numbers() {
        return IntStream.range(0, size())
                .mapToObj(this::get)
                .filter(Objects::nonNull)
                .map(Values::number);
    }
}
