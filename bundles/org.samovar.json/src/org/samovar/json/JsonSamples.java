package org.samovar.json;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.samovar.engine.step.document.Document;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Proposes the paths of a document's rows: the objects of its first array of objects, or else its top-level values. */
final class JsonSamples {
    private static final int MOST_ROWS = 1000;

    private final Map<String, List<String>> top = new LinkedHashMap<>();
    private final Map<String, List<String>> looped = new LinkedHashMap<>();
    private int rows;

    private JsonSamples() {}

    static Map<String, List<String>> of(Document document) throws IOException {
        JsonSamples samples = new JsonSamples();
        JsonTrees.read(document, parser -> {
            samples.search(parser, "$");
            if (++samples.rows > MOST_ROWS || !samples.looped.isEmpty()) {
                parser.close();
            }
        });
        return samples.looped.isEmpty() ? samples.top : samples.looped;
    }

    private void search(JsonParser parser, String path) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            while (looped.isEmpty() && parser.nextName() != null) {
                String member = below(path, parser.currentName());
                parser.nextToken();
                search(parser, member);
            }
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            for (int row = 0;
                    (row < MOST_ROWS || looped.isEmpty()) && parser.nextToken() != JsonToken.END_ARRAY;
                    row++) {
                Object item = JsonTrees.tree(parser);
                if (item instanceof Map || path.equals("$")) {
                    note(looped, path + "[*]", item);
                } else {
                    top.putIfAbsent(path, new ArrayList<>());
                }
            }
        } else {
            note(top, path, JsonTrees.tree(parser));
        }
    }

    private static void note(Map<String, List<String>> samples, String path, Object value) {
        if (value instanceof Map<?, ?> object) {
            object.forEach((name, member) -> note(samples, below(path, (String) name), member));
        } else {
            samples.computeIfAbsent(path, _ -> new ArrayList<>()).add(Objects.toString(value, ""));
        }
    }

    private static String below(String path, String name) {
        return path + (name.matches("[\\p{L}\\w-]+") ? "." + name : "['" + name.replace("'", "\\'") + "']");
    }
}
