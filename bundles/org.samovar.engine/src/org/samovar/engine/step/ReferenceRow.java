package org.samovar.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.core.value.ValueType;
import org.samovar.engine.condition.Condition;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Phrase;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Shown;

/**
 * A setting as the reference lists it, in the docs and in Spoon.
 *
 * @param lists the lists whose items hold it, from the outside in
 * @param tag its path in the XML
 */
public record ReferenceRow(List<Setting> lists, Setting setting, String tag) {
    /** What a setting holds, where it does not {@link Refers refer} to something. */
    public enum Holds {
        YES_OR_NO,
        A_TYPE,
        A_CONDITION,
        NUMBER,
        TEXT,
        NOT_SUPPORTED
    }

    /** In the order of the declaration. A record of settings has a row of its own only for its help. */
    public static List<ReferenceRow> allOf(Declaration declaration) {
        List<ReferenceRow> rows = new ArrayList<>();
        collect(declaration, List.of(), "", rows);
        return rows;
    }

    private static void collect(Declaration declaration, List<Setting> lists, String path, List<ReferenceRow> rows) {
        for (Setting setting : declaration.settings()) {
            if (setting.isShown(Shown.As.NEVER)) {
                continue;
            }
            String own = setting.paths()[0];
            ReferenceRow row = new ReferenceRow(lists, setting, path + own);
            if (!row.isGroup() || setting.annotation(Help.class).isPresent()) {
                rows.add(row);
            }
            if (row.isGroup()) {
                collect(
                        setting.nested(),
                        setting.feature().isMany() ? row.settings().toList() : lists,
                        own.equals(".") ? path : path + own + "/",
                        rows);
            }
        }
    }

    private Stream<Setting> settings() {
        return Stream.concat(lists.stream(), Stream.of(setting));
    }

    /** Whether it only holds other settings. */
    public boolean isGroup() {
        return setting.nested() != null && setting.valueType() != Condition.class;
    }

    /** Such as "Fields: Name". */
    public String label(Function<Phrase, String> language) {
        return settings().map(Phrase::label).map(language).collect(Collectors.joining(": "));
    }

    /** Empty for a group, and for a setting that its choices describe. */
    public Optional<Phrase> holds() {
        Class<?> type = setting.valueType();
        if (isGroup()) {
            return Optional.empty();
        }
        if (setting.isUnsupported()) {
            return Optional.of(Phrase.of(Holds.NOT_SUPPORTED));
        }
        if (type.isEnum()) {
            return type == ValueType.class ? Optional.of(Phrase.of(Holds.A_TYPE)) : Optional.empty();
        }
        if (type == String.class) {
            return Optional.of(Phrase.of(
                    setting.annotation(Refers.class).<Enum<?>>map(Refers::value).orElse(Holds.TEXT)));
        }
        return Optional.of(Phrase.of(
                setting.isBoolean() ? Holds.YES_OR_NO : type == Condition.class ? Holds.A_CONDITION : Holds.NUMBER));
    }

    public boolean takesVariables() {
        return setting.isExpanded() && !setting.isUnsupported();
    }

    /** What a file without the tag means, unless that is blank. */
    public Optional<String> ifAbsent() {
        return Optional.of(setting.defaultText()).filter(text -> !text.isBlank() && !setting.isUnsupported());
    }
}
