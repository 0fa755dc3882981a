package org.samovar.tests.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.tests.cases.Directive.Options;

/** Fields and rows, as the body of {@code rows} or {@code expect rows} gives them. */
final class Table {
    /** A quote opens quoted text only at the start of a cell or of a field's option. */
    private static final Pattern CELL =
            Pattern.compile("\\G\\s*((?:" + Directive.QUOTED + ")?(?:=" + Directive.QUOTED + "|[^|])*+)\\|");

    private static final Pattern HEADING =
            Pattern.compile("(" + Directive.QUOTED + "|[^:]+)(?::(Internet Address|\\w+)(.*))?");

    private final List<Field> fields = new ArrayList<>();
    private final List<Options> tags = new ArrayList<>();
    private final List<List<Cell>> rows = new ArrayList<>();

    Table(List<String> body) {
        List<String> lines = body.stream().filter(line -> !line.isBlank()).toList();
        if (lines.isEmpty()) {
            return;
        }
        split(lines.get(0)).forEach(this::addField);
        for (String line : lines.subList(1, lines.size())) {
            List<Cell> row = split(line).stream().map(Cell::new).toList();
            if (row.size() != fields.size()) {
                throw new IllegalArgumentException("'" + line + "' does not have " + fields.size() + " cells");
            }
            rows.add(row);
        }
    }

    Schema schema() {
        return new Schema(fields);
    }

    List<List<Object>> input() {
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> row.get(i).input(fields.get(i)))
                        .toList())
                .toList();
    }

    void assertFields(Schema actual) {
        assertEquals(schema().toString(), actual.toString(), "The fields");
        for (int i = 0; i < fields.size(); i++) {
            Field field = actual.field(i);
            assertTag(i, "format", field.format().mask());
            assertTag(i, "length", field.length());
            assertTag(i, "precision", field.precision());
        }
    }

    void assertRows(List<List<Object>> actual, boolean anyOrder) {
        List<List<Object>> rest = new ArrayList<>(actual);
        for (List<Cell> row : rows) {
            int found = IntStream.range(0, anyOrder ? rest.size() : Math.min(1, rest.size()))
                    .filter(i -> matches(row, rest.get(i)))
                    .findFirst()
                    .orElse(-1);
            if (found < 0) {
                fail("Expected the row " + row + (anyOrder ? "" : " as row " + (actual.size() - rest.size() + 1))
                        + ", but the rows are:" + show(actual));
            }
            rest.remove(found);
        }
        if (!rest.isEmpty()) {
            fail("These rows were not expected:" + show(rest));
        }
    }

    private boolean matches(List<Cell> row, List<Object> actual) {
        return IntStream.range(0, row.size())
                .allMatch(i -> row.get(i).matches(actual.get(i), fields.get(i).type()));
    }

    private void assertTag(int field, String tag, Object actual) {
        String what = "The " + tag + " of " + fields.get(field).name();
        tags.get(field).value(tag).ifPresent(expected -> assertEquals(expected, actual.toString(), what));
    }

    private void addField(String heading) {
        Matcher parts = HEADING.matcher(heading);
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + heading + "' is no field: write name:Type");
        }
        String typeName = parts.group(2) == null ? "String" : parts.group(2);
        ValueType type = ValueType.named(typeName)
                .orElseThrow(() -> new IllegalArgumentException("There is no type " + typeName));
        List<String> words = Directive.words(parts.group(3) == null ? "" : parts.group(3));
        Options given = new Options(words, "format", "length", "precision", "decimal", "group", "currency");
        Format format = Format.DEFAULT
                .withMask(given.value("format").orElse(""))
                .withSymbols(
                        given.value("decimal").orElse(""),
                        given.value("group").orElse(""),
                        given.value("currency").orElse(""));
        int length = Integer.parseInt(given.value("length").orElse("-1"));
        int precision = Integer.parseInt(given.value("precision").orElse("-1"));
        fields.add(Field.of(Escapes.unquote(parts.group(1)), type)
                .withFormat(format)
                .withSize(length, precision));
        tags.add(given);
    }

    private static List<String> split(String line) {
        return CELL.matcher(line + "|")
                .results()
                .map(cell -> cell.group(1).strip())
                .toList();
    }

    private static String show(List<List<Object>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(Cell::show).collect(Collectors.joining(" | ", "\n  ", "")))
                .collect(Collectors.joining("", rows.isEmpty() ? " none" : "", "\n"));
    }
}
