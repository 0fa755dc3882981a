package org.samovar.repository.mapping;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.samovar.repository.tables.Rec;

/** The attribute rows of one step, entry, transformation or job. A row is taken once; what is left is kept apart. */
final class Attributes {
    private final Map<String, SortedMap<Integer, Rec>> rows = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Attributes() {}

    Attributes(List<Rec> stored) {
        stored.forEach(this::add);
    }

    /** Of two rows with the same code and number, the first counts. */
    void add(Rec row) {
        rows.computeIfAbsent(row.text("CODE"), _ -> new TreeMap<>()).putIfAbsent((int) row.number("NR"), row);
    }

    /** Kettle reads either the text or the number, so a number is stored as both. */
    void put(String code, int number, String text) {
        put(code, number, text, text.strip().matches("-?\\d{1,15}") ? Long.parseLong(text.strip()) : 0);
    }

    void put(String code, int number, String text, long value) {
        add(row(code, number).with("VALUE_STR", text).with("VALUE_NUM", value));
    }

    /** Unlike a null, it does not read as 0. */
    void putBlankNumber(String code, int number) {
        add(row(code, number).exactly("VALUE_STR", "").with("VALUE_NUM", 0));
    }

    Optional<Rec> take(String code, int number) {
        return Optional.ofNullable(rows.get(code)).map(numbered -> numbered.remove(number));
    }

    /** Blank if there is no such row. */
    String takeText(String code, int number) {
        return take(code, number).map(Attributes::text).orElse("");
    }

    /** One more than the highest number under that code. */
    int count(String code) {
        SortedMap<Integer, Rec> numbered = rows.get(code);
        return numbered == null || numbered.isEmpty() ? 0 : numbered.lastKey() + 1;
    }

    List<Rec> all() {
        return rows.values().stream()
                .flatMap(numbered -> numbered.values().stream())
                .toList();
    }

    static String text(Rec row) {
        return row.find("VALUE_STR").orElse(row.number("VALUE_NUM") == 0 ? "" : row.text("VALUE_NUM"));
    }

    private static Rec row(String code, int number) {
        return new Rec().with("CODE", code).with("NR", number);
    }
}
