package org.samovar.tests.benchmark;

import java.util.Date;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;

/** The generated rows of all benchmarks: sales with rising ids, and the same values for the same seed. */
final class Sales {
    static final Schema FIELDS = Schema.of(
            Field.of("id", ValueType.INTEGER),
            Field.of("customer", ValueType.INTEGER),
            Field.of("day", ValueType.DATE),
            Field.of("region", ValueType.STRING),
            Field.of("item", ValueType.STRING),
            Field.of("quantity", ValueType.INTEGER),
            Field.of("price", ValueType.NUMBER),
            Field.of("remark", ValueType.STRING),
            Field.of("email", ValueType.STRING));
    static final int CUSTOMERS = 50_000;

    private static final List<String> REGIONS = List.of("North", "South", "East", "West", "Centre", "Islands");
    private static final List<String> WORDS = List.of(
            "Assam", "sencha", "oolong", "Darjeeling", "smoked", "green", "thé", "loose", "tin", "kettle", "Kanne");
    private static final int FIRST_DAY = 18_000;

    private final SplittableRandom random;
    private long id;

    Sales(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Half the remarks are null. */
    Object[] next() {
        long customer = random.nextLong(1, CUSTOMERS + 1);
        return new Object[] {
            ++id,
            customer,
            new Date(TimeUnit.DAYS.toMillis(FIRST_DAY + random.nextInt(2000))),
            pick(REGIONS),
            pick(WORDS) + " " + pick(WORDS) + " " + random.nextInt(40),
            random.nextLong(1, 100),
            random.nextInt(1, 100_000) / 100.0,
            random.nextBoolean() ? null : pick(WORDS) + " " + pick(WORDS) + " " + pick(WORDS),
            "buyer" + customer + "@example.org"
        };
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
