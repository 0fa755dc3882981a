package org.samovar.repository.mapping;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Setting;
import org.samovar.model.xml.Tag;
import org.samovar.repository.tables.Rec;

/** Turns attribute rows into a step's or entry's settings. Rows that no setting declares are kept for the next save. */
final class SettingsReader {
    static final String KEPT = "repository_attributes";
    static final List<String> KEPT_TAGS =
            List.of("CODE", "code", "NR", "nr", "VALUE_NUM", "number", "VALUE_STR", "text");
    static final String CONDITION = "compare/condition";

    private final Attributes rows;
    private final Links links;

    SettingsReader(Attributes rows, Links links) {
        this.rows = rows;
        this.links = links;
    }

    void read(Tag node, Codes codes, Set<String> frame) {
        codes.values().forEach(value -> read(node, value, 0));
        for (Codes.Items list : codes.lists()) {
            int size = list.values().stream()
                    .flatMap(value -> value.codes().stream())
                    .mapToInt(code -> rows.count(Codes.Value.numbered(code, 0)))
                    .max()
                    .orElse(0);
            size = Math.max(
                    size,
                    list.sizeCode() == null
                            ? 0
                            : rows.take(list.sizeCode(), 0)
                                    .map(row -> (int) row.number("VALUE_NUM"))
                                    .orElse(0));
            for (int number = 0; number < size; number++) {
                Tag item = node.add(list.path());
                for (Codes.Value value : list.values()) {
                    read(item, value, number);
                }
                readUndeclared(item, number, codes.of(list.path() + "/*"), Set.of());
            }
        }
        // A job entry names its connection under a second code.
        IntStream.range(0, rows.count("connection")).forEach(number -> rows.take("connection", number));
        readUndeclared(node, 0, "*", frame);
        if (!rows.all().isEmpty()) {
            keep(node);
        }
    }

    void readUnknown(Tag node, String connectionCode) {
        rows.take(connectionCode, 0).ifPresent(row -> node.set("connection", connection(row, 0)));
        rows.take("id_condition", 0)
                .ifPresent(row -> links.loadCondition(row.number("VALUE_NUM"), node.add(CONDITION), rows));
        keep(node);
    }

    private void keep(Tag node) {
        Tag kept = node.add(KEPT);
        rows.all().forEach(row -> row.into(kept.add("attribute"), KEPT_TAGS));
    }

    /** The pattern, such as field_*, says which codes stand for tags of this element. */
    private void readUndeclared(Tag element, int number, String pattern, Set<String> frame) {
        String prefix = pattern.replace("*", "");
        boolean inItem = frame.isEmpty();
        for (Rec row : inItem && prefix.isEmpty() ? List.<Rec>of() : rows.all()) {
            String code = row.text("CODE");
            String tag = code.startsWith(prefix) ? code.substring(prefix.length()) : "";
            if (row.number("NR") == number
                    && tag.matches("[A-Za-z]\\w*")
                    && (inItem || rows.count(code) == 1)
                    && !frame.contains(tag)
                    && element.all(tag).isEmpty()) {
                element.set(tag, rows.takeText(code, number));
            }
        }
    }

    private void read(Tag element, Codes.Value value, int number) {
        if (!value.parts().isEmpty()) {
            long size = rows.take(value.code(), number)
                    .map(row -> row.number("VALUE_NUM"))
                    .orElse(0L);
            for (int i = 0; i < size; i++) {
                Tag item = element.add(value.path());
                for (Codes.Value part : value.parts()) {
                    item.set(part.path(), rows.takeText(Codes.Value.numbered(part.code(), i), number));
                }
            }
            return;
        }
        if (value.isNumbered()) {
            for (int i = 0; rows.count(Codes.Value.numbered(value.code(), i)) > number; i++) {
                element.add(value.path()).setText(rows.takeText(Codes.Value.numbered(value.code(), i), number));
            }
            return;
        }
        List<Rec> found = value.codes().stream()
                .flatMap(code -> rows.take(code, number).stream())
                .toList();
        if (found.isEmpty()) {
            return;
        }
        Rec row = found.get(0);
        if (value.isCondition()) {
            links.loadCondition(row.number("VALUE_NUM"), element.add(value.path()), rows);
        } else if (value.path().equals(".")) {
            element.setText(text(row, value.setting()));
        } else {
            element.set(value.path(), value.isConnection() ? connection(row, number) : text(row, value.setting()));
        }
    }

    private String connection(Rec row, int number) {
        String name = links.loadConnection(row.number("VALUE_NUM"));
        return name.isEmpty()
                ? row.find("VALUE_STR")
                        .orElseGet(() -> rows.take("connection", number)
                                .map(named -> named.text("VALUE_STR"))
                                .orElse(""))
                : name;
    }

    /** Where Kettle stored a number, there is no text. */
    private static String text(Rec row, Setting setting) {
        long number = row.number("VALUE_NUM");
        Class<?> type = setting.valueType();
        if (row.find("VALUE_STR").isPresent() || type == String.class || setting.isBoolean()) {
            return Attributes.text(row);
        }
        if (type == ValueType.class) {
            return number > 0 && number < ValueType.values().length ? ValueType.values()[(int) number].toString() : "";
        }
        boolean zeroIsAChoice = setting.choices().stream()
                .anyMatch(choice -> setting.write(choice).equals("0"));
        return type.isEnum() && number == 0 && !zeroIsAChoice ? "" : Long.toString(number);
    }
}
