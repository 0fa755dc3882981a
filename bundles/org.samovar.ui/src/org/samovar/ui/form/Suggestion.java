package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.nio.charset.Charset;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.util.Comparator;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Scripted;
import org.samovar.ide.form.Coding;
import org.samovar.ide.form.Property;

/**
 * A text that could be filled in, and a word on it.
 *
 * @param code what is written for it in a script
 */
public record Suggestion(String text, String detail, String code) {
    static final String GIVEN = message("form.otherNames");

    public Suggestion(String text, String detail) {
        this(text, detail, text);
    }

    /** The fields, functions and other names of the code at a position, by their titles. No group is empty. */
    static Map<String, List<Suggestion>> groupsInCode(Optional<Coding> coding, int position) {
        Map<String, List<Suggestion>> groups = new LinkedHashMap<>();
        coding.ifPresent(known -> {
            Scripted logic = known.logic();
            groups.put(
                    message("form.fields"),
                    logic.readable(known.input(), position).fields().stream()
                            .map(field ->
                                    new Suggestion(field.name(), field.type().toString(), logic.reading(field)))
                            .toList());
            groups.put(
                    GIVEN,
                    logic.givenNames().stream()
                            .map(name -> new Suggestion(name, ""))
                            .toList());
            groups.put(
                    message("form.functions"),
                    logic.functions().stream()
                            .sorted(String.CASE_INSENSITIVE_ORDER)
                            .map(Suggestion::call)
                            .toList());
        });
        groups.values().removeIf(List::isEmpty);
        return groups;
    }

    static List<Suggestion> inCode(Optional<Coding> coding, int position) {
        return groupsInCode(coding, position).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    private static Suggestion call(String signature) {
        int open = signature.indexOf('(');
        return new Suggestion(
                signature.substring(0, open), signature.substring(open), signature.substring(0, open) + "()");
    }

    boolean isCall() {
        return detail.startsWith("(");
    }

    /** Whether it is more than what has been typed, and starts with that. */
    boolean continues(String typed) {
        return lower().startsWith(typed.toLowerCase(Locale.ROOT)) && !code.equals(typed);
    }

    public static List<Suggestion> of(Schema fields) {
        return fields.fields().stream()
                .map(field -> new Suggestion(field.name(), field.type().toString()))
                .toList();
    }

    /** Common values of a mask or an encoding. */
    static List<Suggestion> usualFor(Property property) {
        String name = property.name().toLowerCase(Locale.ROOT);
        if (name.equals("encoding")) {
            return Stream.concat(
                            Stream.of("UTF-8", "windows-1252", "ISO-8859-1"),
                            Charset.availableCharsets().keySet().stream())
                    .distinct()
                    .map(each -> new Suggestion(each, ""))
                    .toList();
        }
        if (!name.endsWith("mask")) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of(
                                        "yyyy-MM-dd",
                                        "yyyy-MM-dd HH:mm:ss",
                                        "yyyy/MM/dd HH:mm:ss.SSS",
                                        "dd/MM/yyyy",
                                        "MM/dd/yyyy",
                                        "dd.MM.yyyy",
                                        "yyyyMMdd")
                                .map(mask -> new Suggestion(mask, new SimpleDateFormat(mask).format(new Date()))),
                        Stream.of("#", "#.##", "0.00", "#,##0.00", "000000")
                                .map(mask -> new Suggestion(mask, new DecimalFormat(mask).format(1234.5))))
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
