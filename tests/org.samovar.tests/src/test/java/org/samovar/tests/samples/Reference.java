package org.samovar.tests.samples;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.samovar.engine.Registry;
import org.samovar.engine.inject.InjectionKeys;
import org.samovar.engine.step.ReferenceRow;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.TypeHeading;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Phrase;
import org.samovar.model.settings.Setting;

/** Writes the reference of steps and entries from their declarations. */
final class Reference {
    private static final String NOTICE =
            "<!-- Generated from the declarations. To update: tests/quick test ReferenceTest -Dreference=write -->\n";

    private record Type(String page, String name, String summary, List<String> ids, Class<? extends Record> record) {}

    private final Registry registry;
    private final Map<String, List<Type>> byPage = new TreeMap<>();

    Reference(Registry registry) {
        this.registry = registry;
        Map<List<Object>, Type> types = new HashMap<>();
        new TreeSet<>(registry.stepIds())
                .forEach(id -> add(types, id, registry.step(id).orElseThrow()));
        new TreeSet<>(registry.entryIds())
                .forEach(id -> add(types, id, registry.jobEntry(id).orElseThrow()));
        types.values().stream()
                .sorted(Comparator.comparing(Type::name))
                .forEach(type -> byPage.computeIfAbsent(type.page, _ -> new ArrayList<>())
                        .add(type));
    }

    private static void add(Map<List<Object>, Type> types, String id, Class<? extends Record> record) {
        TypeHeading heading = TypeHeading.of(record);
        String page = (record.isAnnotationPresent(Step.class) ? "steps-" : "entries-")
                + heading.category().name().toLowerCase(Locale.ROOT);
        if (!record.getName().startsWith("org.samovar.tests.")) {
            types.computeIfAbsent(
                            List.of(record),
                            _ -> new Type(
                                    page,
                                    heading.name().english(),
                                    heading.summary().english(),
                                    new ArrayList<>(),
                                    record))
                    .ids
                    .add(id);
        }
    }

    /** Each page's text, by its file's name. */
    Map<String, String> pages() {
        Map<String, String> pages = new TreeMap<>();
        StringBuilder steps = new StringBuilder();
        StringBuilder entries = new StringBuilder();
        byPage.forEach((page, types) -> {
            String subject =
                    StringUtils.capitalize(page.split("-")[1].replace('_', ' ')).replace("Xml", "XML");
            boolean isStep = page.startsWith("steps");
            (isStep ? steps : entries)
                    .append("| ")
                    .append(subject)
                    .append(" | ")
                    .append(types.stream().map(type -> link(type, page)).collect(Collectors.joining(", ")))
                    .append(" |\n");
            pages.put(
                    page + ".md",
                    NOTICE + "# " + (isStep ? "Steps: " : "Job entries: ") + subject + "\n"
                            + types.stream().map(this::section).collect(Collectors.joining()));
        });
        pages.put(
                "README.md",
                NOTICE
                        + "# Steps and job entries\n\nEach page lists the settings by their labels in Spoon and their tags in a file. A setting marked `${}` may hold variables.\n\n"
                        + "| Subject | Steps |\n|---|---|\n" + steps + "\n| Subject | Job entries |\n|---|---|\n"
                        + entries);
        return pages;
    }

    private static String link(Type type, String page) {
        return "[" + type.name + "](" + page + ".md#"
                + type.name
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9 -]", "")
                        .replace(' ', '-') + ")";
    }

    private String section(Type type) {

        Declaration declaration = DeclarationCache.of(registry).declaration(type.record);
        String rows =
                ReferenceRow.allOf(declaration).stream().map(Reference::line).collect(Collectors.joining());
        return "\n## " + type.name + "\n\n" + type.summary + " Type: "
                + type.ids.stream().map(Reference::code).collect(Collectors.joining(", ")) + ".\n"
                + (rows.isEmpty() ? "" : "\n| Setting | Tag | Value |\n|---|---|---|\n" + rows) + keys(declaration);
    }

    private static String keys(Declaration declaration) {
        String keys = InjectionKeys.of(declaration).named().stream()
                .map(key -> code(key.name()) + " ("
                        + (key.places().isEmpty()
                                ? "no effect"
                                : key.places().stream()
                                        .map(place -> code(place.path()))
                                        .collect(Collectors.joining(", ")))
                        + ")")
                .collect(Collectors.joining(", "));
        return keys.isEmpty() ? "" : "\n[Injection keys](../injection.md): " + keys + ".\n";
    }

    private static String line(ReferenceRow row) {
        String text = (row.isGroup() ? "" : value(row)) + " "
                + Phrase.help(row.setting()).english();
        return "| " + row.label(Phrase::english) + " | " + code(row.tag()) + " | "
                + text.strip().replace("|", "\\|") + " |\n";
    }

    private static String value(ReferenceRow row) {
        return row.holds()
                        .map(Phrase::english)
                        .orElseGet(() -> row.setting().choices().stream()
                                .map(choice -> code(Setting.spelling(choice)))
                                .collect(Collectors.joining(", ")))
                + (row.takesVariables() ? " `${}`" : "")
                + row.ifAbsent().map(text -> "; if absent, " + code(text)).orElse("") + ".";
    }

    private static String code(String text) {
        return text.isBlank() ? "blank" : "`" + text + "`";
    }
}
