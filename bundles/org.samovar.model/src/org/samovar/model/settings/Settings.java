package org.samovar.model.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.InternalEObject;

/** Reads the settings of a step or job entry. */
public final class Settings {
    private Settings() {}

    /**
     * Makes the immutable record that a step runs with.
     *
     * @param expand replaces the variables in a text
     * @throws org.samovar.core.SetupException if a value is bad or {@link Unsupported}
     */
    public static <R extends Record> R bind(EObject settings, Class<R> type, UnaryOperator<String> expand) {
        return bind(settings, type, expand, _ -> {});
    }

    /** Also hands over each password, which the record holds in the clear. */
    public static <R extends Record> R bind(
            EObject settings, Class<R> type, UnaryOperator<String> expand, Consumer<String> passwords) {
        return type.cast(new Binder(expand, passwords).record(settings, ""));
    }

    /** The texts that name things of one kind, as typed and in the order of declaration. Blank ones are left out. */
    public static List<String> references(EObject settings, Refers.To kind) {
        List<String> texts = new ArrayList<>();
        forEachText(settings, (setting, text) -> {
            if (setting.refersTo(kind)) {
                texts.add(text);
            }
        });
        return texts;
    }

    /** Visits each text that is not blank, as typed and in the order of declaration. */
    public static void forEachText(EObject settings, BiConsumer<Setting, String> visitor) {
        for (Setting setting : Declaration.of(settings.eClass()).settings()) {
            for (Object value : values(settings, setting)) {
                if (value instanceof EObject nested) {
                    forEachText(nested, visitor);
                } else if (value instanceof String text && !text.isBlank()) {
                    visitor.accept(setting, text);
                }
            }
        }
    }

    /** The single settings, outside lists, that name things of one kind. */
    public static List<EStructuralFeature.Setting> places(EObject settings, Refers.To kind) {
        List<EStructuralFeature.Setting> places = new ArrayList<>();
        for (Setting setting : Declaration.of(settings.eClass()).settings()) {
            if (settings.eGet(setting.feature()) instanceof EObject nested) {
                places.addAll(places(nested, kind));
            } else if (setting.refersTo(kind) && !setting.feature().isMany()) {
                places.add(((InternalEObject) settings).eSetting(setting.feature()));
            }
        }
        return places;
    }

    /** Whether the setting has an effect, by its {@link AppliesIf}. */
    public static boolean applies(EObject owner, Setting setting) {
        return setting.annotation(AppliesIf.class)
                .map(rule -> holds(owner, rule.value()))
                .orElse(true);
    }

    /** Tests a rule that is written as for {@link AppliesIf}. */
    public static boolean holds(EObject owner, String rule) {
        String[] parts = rule.replace("!", "").split("=");
        EObject holder = Stream.concat(Stream.of(owner), owner.eContents().stream())
                .filter(each -> each.eClass().getEStructuralFeature(parts[0]) != null)
                .findFirst()
                .orElseThrow();
        Setting other = Declaration.of(holder.eClass()).setting(parts[0]);
        Object value = other.read((String) holder.eGet(other.feature()));
        boolean holds = parts.length == 1
                ? Boolean.TRUE.equals(value)
                : value instanceof Enum<?> choice
                        && List.of(parts[1].split("\\|")).contains(choice.name());
        return holds != rule.startsWith("!");
    }

    /** Sets each setting that is the {@link SizeOf} a list. */
    public static void updateSizes(EObject settings) {
        for (Setting setting : Declaration.of(settings.eClass()).settings()) {
            setting.annotation(SizeOf.class)
                    .map(list -> Integer.toString(sizeOf(settings, list.value())))
                    .filter(size -> !size.equals(settings.eGet(setting.feature())))
                    .ifPresent(size -> settings.eSet(setting.feature(), size));
        }
    }

    private static int sizeOf(EObject settings, String list) {
        EStructuralFeature feature = settings.eClass().getEStructuralFeature(list);
        return feature != null
                ? ((List<?>) settings.eGet(feature)).size()
                : settings.eContents().stream()
                        .mapToInt(nested -> sizeOf(nested, list))
                        .sum();
    }

    static List<?> values(EObject settings, Setting setting) {
        Object value = settings.eGet(setting.feature());
        if (value instanceof List<?> list) {
            return list;
        }
        return value == null ? List.of() : List.of(value);
    }
}
