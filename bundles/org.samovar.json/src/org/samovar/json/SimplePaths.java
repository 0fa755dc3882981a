package org.samovar.json;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Streams paths of member names and wildcards that are the same up to their last wildcard. */
final class SimplePaths implements JsonMatcher {
    private static final String ANY = "*";
    private static final Pattern STEP =
            Pattern.compile("\\G(?:\\.([^.\\[\\]()*\\s]+)|\\.?\\['([^'\\\\*]+)']|\\.?\\[\\*]|\\.\\*)");

    private final List<String> loop;
    private final Member members = new Member();

    /** A place below a row's value: the fields that take it, and the places below it. */
    private record Member(List<Integer> fields, Map<String, Member> below) {
        Member() {
            this(new ArrayList<>(), new HashMap<>());
        }
    }

    private SimplePaths(List<String> loop) {
        this.loop = loop;
    }

    /** Empty if they are not so simple. */
    static Optional<JsonMatcher> of(List<String> paths) {
        SimplePaths simple = null;
        for (int field = 0; field < paths.size(); field++) {
            List<String> steps = steps(paths.get(field).strip());
            List<String> loop = steps == null ? null : steps.subList(0, steps.lastIndexOf(ANY) + 1);
            if (loop == null || simple != null && !simple.loop.equals(loop)) {
                return Optional.empty();
            }
            simple = simple == null ? new SimplePaths(loop) : simple;
            Member member = simple.members;
            for (String name : steps.subList(loop.size(), steps.size())) {
                member = member.below.computeIfAbsent(name, _ -> new Member());
            }
            member.fields.add(field);
        }
        return Optional.ofNullable(simple);
    }

    /** Null for any other path. */
    private static List<String> steps(String path) {
        String rest = path.startsWith("$") ? path.substring(1) : "." + path;
        List<String> steps = new ArrayList<>();
        int end = 0;
        for (Matcher step = STEP.matcher(rest); step.find(); end = step.end()) {
            steps.add(step.group(1) != null ? step.group(1) : step.group(2) != null ? step.group(2) : ANY);
        }
        return end == rest.length() ? steps : null;
    }

    @Override
    public void match(JsonParser parser, Matches matches) throws IOException {
        descend(parser, 0, matches);
    }

    private void descend(JsonParser parser, int depth, Matches matches) throws IOException {
        if (depth == loop.size()) {
            take(parser, members, matches);
            matches.endRow();
        } else if (parser.currentToken() == JsonToken.START_OBJECT) {
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                parser.nextToken();
                if (loop.get(depth).equals(ANY) || loop.get(depth).equals(name)) {
                    descend(parser, depth + 1, matches);
                } else {
                    parser.skipChildren();
                }
            }
        } else if (parser.currentToken() == JsonToken.START_ARRAY
                && loop.get(depth).equals(ANY)) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                descend(parser, depth + 1, matches);
            }
        } else {
            parser.skipChildren();
        }
    }

    private static void take(JsonParser parser, Member member, Matches matches) throws IOException {
        if (member != null && !member.fields.isEmpty()) {
            take(JsonTrees.tree(parser), member, matches);
        } else if (member != null && parser.currentToken() == JsonToken.START_OBJECT) {
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                parser.nextToken();
                take(parser, member.below.get(name), matches);
            }
        } else {
            parser.skipChildren();
        }
    }

    private static void take(Object value, Member member, Matches matches) {
        for (int field : member.fields) {
            matches.put(field, value);
        }
        if (value instanceof Map<?, ?> object) {
            member.below.forEach((name, below) -> take(object.get(name), below, matches));
        }
    }
}
