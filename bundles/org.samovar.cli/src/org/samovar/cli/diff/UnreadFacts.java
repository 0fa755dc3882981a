package org.samovar.cli.diff;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import org.samovar.core.variable.Secrets;
import org.samovar.model.xml.UnreadTag;

/** The facts in tags that Samovar does not know. They count by their text, and an empty tag is as good as none. */
record UnreadFacts(Concealment concealment) {
    /** What Kettle writes into every transformation. */
    private static final Map<String, String> DEFAULTS = Map.ofEntries(
            Map.entry("size_rowset", "10000"),
            Map.entry("sleep_time_empty", "50"),
            Map.entry("sleep_time_full", "50"),
            Map.entry("feedback_shown", "Y"),
            Map.entry("feedback_size", "50000"),
            Map.entry("using_thread_priorities", "Y"),
            Map.entry("capture_step_performance", "N"),
            Map.entry("step_performance_capturing_delay", "1000"),
            Map.entry("step_performance_capturing_size_limit", "100"),
            Map.entry("is_key_private", "N"),
            Map.entry("slave_transformation", "N"));

    private static final Set<String> LISTS =
            Set.of("input", "output", "attributes", "step_error_handling", "notepads", "order");
    private static final String SESSION_KEY = "key_for_session_key";

    SequencedMap<String, Fact> of(List<UnreadTag> tags, boolean secret) {
        SequencedMap<String, Fact> facts = new LinkedHashMap<>();
        tags.stream()
                .collect(Collectors.groupingBy(
                        tag -> tag.name().toLowerCase(Locale.ROOT), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, repeats) -> {
                    List<Fact> items =
                            repeats.stream().map(tag -> of(name, tag, secret)).toList();
                    if (!name.equals(SESSION_KEY)
                            && items.stream().anyMatch(item -> !item.meaning().isEmpty())) {
                        facts.put(
                                "<" + name,
                                items.size() == 1 ? items.getFirst() : new Fact.Items("<" + name + ">", items));
                    }
                });
        return facts;
    }

    /** Kettle indents the end tag of an empty list. Other white space may be a separator. */
    private static boolean isIndentation(String name, String text) {
        return text.isBlank() && (text.matches("(?s).*\\n[ \\t]+") || LISTS.contains(name));
    }

    private Fact of(String name, UnreadTag tag, boolean withinSecret) {
        String label = "<" + name + ">";
        boolean isPassword = Concealment.namesPassword(name.replace("@", ""));
        String typed = isIndentation(name, tag.text()) ? "" : tag.text();
        Fact.Value text = Fact.Value.of(label, typed, typed.isEmpty() || typed.equals(DEFAULTS.get(name)));
        if (tag.children().isEmpty()) {
            boolean isFlag = tag.text().matches("[YN]");
            boolean isSuspect = withinSecret || Secrets.isSecretName(name) && !name.contains("field");
            return isFlag
                    ? text
                    : isPassword ? concealment.password(text) : isSuspect ? Concealment.suspect(text) : text;
        }
        SequencedMap<String, Fact> members = of(tag.children(), withinSecret || isPassword);
        members.put("", withinSecret || isPassword ? Concealment.suspect(text) : text);
        return Concealment.hidingNamedPassword(new Fact.Group(label, members));
    }
}
