package org.samovar.ui.form;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.samovar.core.value.Schema;

/** A text that could be filled in, and a word on it. */
public record Suggestion(String text, String detail) {
    static List<Suggestion> of(Schema fields) {
        return fields.fields().stream()
                .map(field -> new Suggestion(field.name(), field.type().toString()))
                .toList();
    }

    /** Those that hold the typed text: first an equal one, then those that start with it. */
    static List<Suggestion> matching(List<Suggestion> all, String typed) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        return all.stream()
                .filter(each -> each.lower().contains(wanted))
                .sorted(Comparator.comparingInt(
                        each -> each.lower().equals(wanted) ? 0 : each.lower().startsWith(wanted) ? 1 : 2))
                .toList();
    }

    private String lower() {
        return text.toLowerCase(Locale.ROOT);
    }
}
