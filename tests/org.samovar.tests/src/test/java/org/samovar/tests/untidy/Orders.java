package org.samovar.tests.untidy;

import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.tests.kit.Ktr;

/** A small seeded table, and the step that reads it. */
final class Orders {
    static final List<String> NAMES = List.of("id", "name", "amount", "day");
    private static final List<String> PEOPLE = List.of("Zoë Müller", "José", "Åsa Lindé", "François");

    private final List<List<Object>> rows = new ArrayList<>();

    Orders(long seed) {
        Random random = new Random(seed);
        for (long id = 1; id <= 30; id++) {
            LocalDate day = LocalDate.of(
                    2020 + random.nextInt(5), 1 + random.nextInt(12), id == 1 ? 28 : 1 + random.nextInt(28));
            rows.add(List.of(
                    id,
                    PEOPLE.get(random.nextInt(PEOPLE.size())),
                    (random.nextInt(999_999) + 100_000) / 100.0,
                    Date.from(day.atStartOfDay(ZoneId.systemDefault()).toInstant())));
        }
    }

    List<List<Object>> rows() {
        return rows;
    }

    /** The rows as text. */
    List<List<String>> texts(String decimal, String grouping, String dateMask) {
        return rows.stream()
                .map(row -> List.of(
                        row.get(0).toString(),
                        (String) row.get(1),
                        String.format(Locale.US, "%,.2f", row.get(2))
                                .replace(",", "_")
                                .replace(".", decimal)
                                .replace("_", grouping),
                        new SimpleDateFormat(dateMask, Locale.US).format(row.get(3))))
                .toList();
    }

    static String fields(UnaryOperator<String> more) {
        return fields(
                List.of(
                        Field.of("id", ValueType.INTEGER),
                        Field.of("name", ValueType.STRING),
                        Field.of("amount", ValueType.NUMBER).withMask("#,##0.00"),
                        Field.of("day", ValueType.DATE).withMask("dd/MM/yyyy")),
                more);
    }

    /** The function gives further tags, by a field's name. */
    static String fields(List<Field> fields, UnaryOperator<String> more) {
        return fields.stream()
                .map(field -> "<field>" + Ktr.tag("name", field.name()) + Ktr.tag("type", field.type())
                        + Ktr.tag("format", field.format().mask())
                        + Ktr.tag("decimal", field.format().symbols().decimal())
                        + Ktr.tag("group", field.format().symbols().grouping()) + more.apply(field.name()) + "</field>")
                .collect(Collectors.joining("", "<fields>", "</fields>"));
    }
}
