package org.samovar.json;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.minidev.json.JSONValue;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.JavaText;

/** Prints each row as a JSON object, with Kettle's escapes. */
final class JsonObjects {
    private final List<String> labels = new ArrayList<>();
    private final List<Converter> printers = new ArrayList<>();
    private final int[] indexes;
    private final Schema input;
    private final String separator;

    JsonObjects(List<JsonOutput.Member> members, boolean objectPerValue, StepContext step) {
        input = step.input();
        separator = objectPerValue ? "},{" : ",";
        indexes = input.indexesOf(members.stream().map(JsonOutput.Member::field).toList());
        for (int i = 0; i < indexes.length; i++) {
            Field field = input.field(indexes[i]);
            labels.add(quoted(
                            members.get(i).member().isEmpty()
                                    ? members.get(i).field()
                                    : members.get(i).member()) + ":");
            printers.add(
                    isBare(field)
                            ? JavaText.printer(field, step)
                            : step.conversions().printer(field));
        }
    }

    static String quoted(String text) {
        return '"' + JSONValue.escape(text) + '"';
    }

    private static boolean isBare(Field field) {
        return field.type().isNumeric() || field.type() == ValueType.BOOLEAN;
    }

    String[] print(Batch batch) {
        List<BytesColumn> columns = IntStream.range(0, indexes.length)
                .mapToObj(i -> (BytesColumn) printers.get(i).convert(batch.column(indexes[i])))
                .toList();
        String[] objects = new String[batch.size()];
        StringBuilder object = new StringBuilder();
        for (int row = 0; row < objects.length; row++) {
            object.setLength(0);
            object.append('{');
            for (int i = 0; i < indexes.length; i++) {
                String text = columns.get(i).string(row);
                object.append(i == 0 ? "" : separator).append(labels.get(i));
                // JSON has no NaN and no Infinity.
                object.append(
                        text == null
                                ? null
                                : !isBare(input.field(indexes[i]))
                                        ? quoted(text)
                                        : text.endsWith("N") || text.endsWith("y") ? null : text);
            }
            objects[row] = object.append('}').toString();
        }
        return objects;
    }
}
