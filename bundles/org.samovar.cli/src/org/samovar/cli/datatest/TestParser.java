package org.samovar.cli.datatest;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.cli.text.Quoting;
import org.samovar.core.SamovarException;
import org.samovar.core.text.Nearest;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;

/** Reads the text of one test. */
final class TestParser {
    private static final List<String> KEYWORDS =
            List.of("transformation", "zone", "locale", "parameter", "variable", "allow", "input", "expect", "format");

    private final Map<String, String> parameters = new HashMap<>();
    private final Map<String, String> variables = new HashMap<>();
    private final Set<String> allowed = new HashSet<>();
    private final List<Draft> drafts = new ArrayList<>();
    private final Set<String> given = new HashSet<>();
    private boolean begun;
    private String transformation;
    private ZoneId zone = ZoneId.systemDefault();
    private Locale locale = Locale.getDefault();

    /** A table so far. Its fields are null until its first line. */
    private static final class Draft {
        private final boolean isInput;
        private final Place place;
        private final boolean anyOrder;
        private final List<List<Object>> rows = new ArrayList<>();
        private final Set<Integer> formatted = new HashSet<>();
        private List<Field> fields;

        Draft(boolean isInput, Place place, boolean anyOrder) {
            this.isInput = isInput;
            this.place = place;
            this.anyOrder = anyOrder;
        }

        Table table() {
            return new Table(place, fields == null ? Schema.EMPTY : new Schema(fields), rows, anyOrder);
        }
    }

    DataTest parse(String text) {
        List<String> lines =
                text.replaceFirst("^\uFEFF", "").lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            try {
                take(lines.get(i));
            } catch (SamovarException | DateTimeException | IllformedLocaleException e) {
                throw new SamovarException("Line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        require(transformation != null, "The test has no line such as: transformation load.ktr");
        require(!tables(false).isEmpty(), "The test expects nothing. Add a line such as: expect \"Sort rows\"");
        return new DataTest(transformation, zone, locale, parameters, variables, allowed, tables(true), tables(false));
    }

    private List<Table> tables(boolean inputs) {
        return drafts.stream()
                .filter(draft -> draft.isInput == inputs)
                .map(Draft::table)
                .toList();
    }

    private void take(String line) {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        if (!begun) {
            require(
                    line.matches(DataTest.HEADING + " \\d+"),
                    "A test starts with: " + DataTest.HEADING + " " + DataTest.VERSION);
            require(
                    line.endsWith(" " + DataTest.VERSION),
                    "The test is in a format that needs a later Samovar. This one reads version " + DataTest.VERSION
                            + ".");
            begun = true;
        } else if (line.startsWith("|")) {
            require(!drafts.isEmpty(), "A table must follow a line that starts with input or expect.");
            row(drafts.getLast(), Quoting.cells(line));
        } else {
            List<String> words = Quoting.words(line);
            require(
                    KEYWORDS.contains(words.getFirst()),
                    "A line cannot start with " + words.getFirst() + ". " + Nearest.hint(words.getFirst(), KEYWORDS));
            directive(words.getFirst(), words.subList(1, words.size()));
        }
    }

    private void directive(String keyword, List<String> words) {
        switch (keyword) {
            case "input", "expect" -> begin(keyword, words);
            case "format" -> format(words);
            case "parameter", "variable" -> {
                require(words.size() == 2, "A name and a value must follow. Put quotes around one with spaces.");
                once(keyword + " " + Quoting.unquote(words.getFirst()));
                (keyword.equals("parameter") ? parameters : variables)
                        .put(Quoting.unquote(words.getFirst()), Quoting.unquote(words.getLast()));
            }
            default -> {
                require(words.size() == 1, "One value must follow " + keyword + ". Put quotes around one with spaces.");
                setting(keyword, Quoting.unquote(words.getFirst()));
            }
        }
    }

    private void setting(String keyword, String value) {
        if (keyword.equals("allow")) {
            allowed.add(value);
            return;
        }
        once(keyword);
        require(drafts.isEmpty(), "The " + keyword + " must come before the first table.");
        switch (keyword) {
            case "zone" -> zone = ZoneId.of(value);
            case "locale" -> locale = new Locale.Builder().setLanguageTag(value).build();
            default -> transformation = value;
        }
    }

    private void begin(String keyword, List<String> all) {
        boolean isInput = keyword.equals("input");
        boolean anyOrder = !isInput && all.size() > 1 && all.getLast().equals("any-order");
        List<String> words = all.subList(0, all.size() - (anyOrder ? 1 : 0));
        boolean isHop = words.size() == 3 && words.get(1).equals("to");
        boolean isInto = !isInput && words.size() == 2 && words.getFirst().equals("into");
        require(
                words.size() == 1 || isHop || isInto,
                "After " + keyword + ", write \"STEP\" or \"STEP\" to \"NEXT\""
                        + (isInput ? "." : " or into \"STEP\"."));
        Place place = new Place(
                isInto ? null : Quoting.unquote(words.getFirst()),
                isHop || isInto ? Quoting.unquote(words.getLast()) : null);
        once(keyword + " " + place);
        drafts.add(new Draft(isInput, place, anyOrder));
    }

    private void row(Draft draft, List<String> cells) {
        if (draft.fields == null) {
            draft.fields = new ArrayList<>(
                    cells.stream().map(Quoting::unquote).map(TestParser::field).toList());
            return;
        }
        require(
                cells.size() == draft.fields.size(),
                "The row has " + cells.size() + " cells, but its table has " + draft.fields.size() + " fields.");
        List<Object> values = new ArrayList<>();
        for (Field field : draft.fields) {
            Object value = new Cells(zone).read(cells.get(values.size()), field);
            if (draft.isInput) {
                require(value != Cells.Wildcard.ANY, "An input cannot hold any value. Write \"*\" for that text.");
                require(
                        value == null || field.type() != ValueType.SERIALIZABLE,
                        "An input cannot hold the Java objects of the field " + field.name() + ".");
            }
            values.add(value);
        }
        draft.rows.add(values);
    }

    private static Field field(String title) {
        int colon = title.lastIndexOf(':');
        if (colon < 0) {
            return Field.of(title, ValueType.STRING);
        }
        String type = title.substring(colon + 1).strip();
        return Field.of(
                title.substring(0, colon),
                ValueType.named(type)
                        .orElseThrow(() -> new SamovarException("There is no type " + type + ". "
                                + Nearest.hint(
                                        type,
                                        Stream.of(ValueType.values())
                                                .map(ValueType::toString)
                                                .toList()))));
    }

    private void format(List<String> words) {
        require(
                !drafts.isEmpty() && drafts.getLast().isInput && drafts.getLast().fields != null && !words.isEmpty(),
                "A format names a field, and follows the table of an input.");
        Draft draft = drafts.getLast();
        String name = Quoting.unquote(words.getFirst());
        int index = IntStream.range(0, draft.fields.size())
                .filter(i -> draft.fields.get(i).name().equals(name) && draft.formatted.add(i))
                .findFirst()
                .orElseThrow(
                        () -> new SamovarException("The table has no field " + name + " that still lacks a format."));
        draft.fields.set(index, FieldFormat.apply(words.subList(1, words.size()), draft.fields.get(index)));
    }

    private void once(String what) {
        require(given.add(what), "The test already has this: " + what);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new SamovarException(otherwise);
        }
    }
}
