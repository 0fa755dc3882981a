package org.samovar.json;

import com.jayway.jsonpath.Configuration;
import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.JsonPathException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.samovar.core.SetupException;
import tools.jackson.core.JsonParser;

/** Evaluates any JSONPath on a whole value in memory. The nth matches of all paths make the nth row. */
final class AnyPaths implements JsonMatcher {
    private final List<String> texts;
    private final List<JsonPath> paths;
    private final Configuration configuration;

    AnyPaths(List<String> texts, boolean missingLeafIsNull) {
        this.texts = texts;
        paths = texts.stream().map(AnyPaths::compile).toList();
        Configuration lists = Configuration.builder()
                .options(com.jayway.jsonpath.Option.SUPPRESS_EXCEPTIONS, com.jayway.jsonpath.Option.ALWAYS_RETURN_LIST)
                .build();
        configuration =
                missingLeafIsNull ? lists.addOptions(com.jayway.jsonpath.Option.DEFAULT_PATH_LEAF_TO_NULL) : lists;
    }

    private static JsonPath compile(String path) {
        try {
            return JsonPath.compile(path);
        } catch (JsonPathException | IllegalArgumentException e) {
            throw new SetupException("'" + path + "' is no JSONPath: " + e.getMessage(), e);
        }
    }

    @Override
    public void match(JsonParser parser, Matches matches) throws IOException {
        Object tree = JsonTrees.tree(parser);
        List<List<?>> results = new ArrayList<>();
        int longest = 0;
        for (JsonPath path : paths) {
            List<?> result = tree == null ? List.of() : evaluate(path, tree);
            results.add(result);
            if (!result.isEmpty()
                    && !results.get(longest).isEmpty()
                    && result.size() != results.get(longest).size()) {
                throw new IOException(
                        texts.get(results.size() - 1) + " has " + result.size() + " matches, but " + texts.get(longest)
                                + " has " + results.get(longest).size() + ". Read a nested array with a second step.");
            }
            longest = result.isEmpty() ? longest : results.size() - 1;
        }
        for (int row = 0; !results.isEmpty() && row < results.get(longest).size(); row++) {
            for (int field = 0; field < results.size(); field++) {
                matches.put(
                        field,
                        results.get(field).isEmpty() ? null : results.get(field).get(row));
            }
            matches.endRow();
        }
    }

    /** A path that ends in a function, such as length(), cannot be asked for a list. */
    private List<?> evaluate(JsonPath path, Object tree) {
        if (path.getPath().endsWith(")")) {
            return Collections.singletonList(
                    path.read(tree, configuration.setOptions(com.jayway.jsonpath.Option.SUPPRESS_EXCEPTIONS)));
        }
        return path.read(tree, configuration);
    }
}
