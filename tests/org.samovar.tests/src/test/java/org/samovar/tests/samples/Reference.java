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
import org.samovar.core.value.ValueType;
import org.samovar.engine.Registry;
import org.samovar.engine.condition.Condition;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.inject.InjectionKeys;
import org.samovar.engine.step.Step;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Shown;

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
        Step step = record.getAnnotation(Step.class);
        Entry entry = record.getAnnotation(Entry.class);
        if (!record.getName().startsWith("org.samovar.tests.")) {
            types.computeIfAbsent(
                            List.of(record),
                            _ -> step != null
                                    ? new Type(
                                            "steps-" + step.category().name().toLowerCase(Locale.ROOT),
                                            step.name(),
                                            step.summary(),
                                            new ArrayList<>(),
                                            record)
                                    : new Type(
                                            "entries-" + entry.category().name().toLowerCase(Locale.ROOT),
                                            entry.name(),
                                            entry.summary(),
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
        StringBuilder rows = new StringBuilder();
        Declaration declaration = DeclarationCache.of(registry).declaration(type.record);
        addRows(declaration, "", "", rows);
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

    private static void addRows(Declaration declaration, String labels, String path, StringBuilder rows) {
        for (Setting setting : declaration.settings()) {
            String own = setting.paths()[0];
            if (setting.annotation(Shown.class)
                    .filter(shown -> shown.value() == Shown.As.NEVER)
                    .isPresent()) {
                continue;
            }
            String help = setting.annotation(Help.class).map(Help::value).orElse("");
            boolean nests = setting.nested() != null && setting.valueType() != Condition.class;
            if (!nests || !help.isEmpty()) {
                rows.append("| " + labels + setting.label() + " | " + code(path + own) + " | "
                        + ((nests ? "" : value(setting)) + " " + help).strip().replace("|", "\\|") + " |\n");
            }
            if (nests) {
                addRows(
                        setting.nested(),
                        labels + (setting.feature().isMany() ? setting.label() + ": " : ""),
                        own.equals(".") ? path : path + own + "/",
                        rows);
            }
        }
    }

    private static String value(Setting setting) {
        if (setting.isUnsupported()) {
            return "Not supported.";
        }
        Class<?> type = setting.valueType();
        String kind = setting.isBoolean()
                ? "Yes or no"
                : type == ValueType.class
                        ? "A type"
                        : type == Condition.class
                                ? "A condition"
                                : type.isEnum()
                                        ? setting.choices().stream()
                                                .map(choice -> code(Setting.spelling(choice)))
                                                .collect(Collectors.joining(", "))
                                        : type != String.class
                                                ? "Number"
                                                : setting.annotation(Refers.class)
                                                        .map(refers -> StringUtils.capitalize(refers.value()
                                                                .name()
                                                                .toLowerCase(Locale.ROOT)
                                                                .replace('_', ' ')))
                                                        .orElse("Text");
        return kind + (setting.isExpanded() ? " `${}`" : "")
                + (setting.defaultText().isBlank() ? "" : "; if absent, " + code(setting.defaultText())) + ".";
    }

    private static String code(String text) {
        return text.isBlank() ? "blank" : "`" + text + "`";
    }
}
