package org.samovar.engine.lineage;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Step;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Replacing;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Settings;
import org.samovar.model.settings.Shown;

/**
 * A setting's text that has to do with fields.
 *
 * @param name the field's name as the step sees it, or the code
 * @param part its position among the names in the text
 * @param active false if other settings leave it without effect
 */
record Mention(Place place, Role role, String name, int part, boolean active) {
    enum Role {
        INPUT,
        INFO,
        NEW,
        /** A name that a field has inside a mapping. */
        INNER,
        CODE,
        SQL
    }

    EObject owner() {
        return place.owner();
    }

    Optional<Refers> refers() {
        return place.setting().flatMap(setting -> setting.annotation(Refers.class));
    }

    /** The setting that names the field which this new one is under another name; blank if there is none. */
    String renamed() {
        return refers().map(Refers::renames).orElse("");
    }

    boolean hasStandIn() {
        return place.setting()
                .flatMap(setting -> setting.annotation(IfBlank.class))
                .isPresent();
    }

    boolean holdsVariable() {
        return place.setting().map(Setting::isExpanded).orElse(true)
                && (place.text().contains("${") || place.text().contains("%%"));
    }

    /** The setting's text with another name in place of this one. */
    String textWith(String other) {
        String separator = refers().map(Refers::separator).orElse("");
        if (separator.isEmpty()) {
            return other;
        }
        String[] parts = place.text().split(Pattern.quote(separator), -1);
        parts[part] = parts[part].replace(parts[part].strip(), other);
        return String.join(separator, parts);
    }

    /** Whether the code has the field's name as a word. */
    boolean hasWord(String field) {
        return !field.isEmpty() && word(field).matcher(name).find();
    }

    static Pattern word(String field) {
        return Pattern.compile("(?iu)(?<![\\p{L}\\p{N}_$])" + Pattern.quote(field) + "(?![\\p{L}\\p{N}_$])");
    }

    /** The steps among whose fields an info field is. */
    List<String> infoSteps() {
        String chosen = refers().map(Refers::of).orElse("");
        if (!chosen.isEmpty()) {
            Object held = owner().eGet(Place.of(owner(), chosen).feature());
            Stream<?> steps = held instanceof List<?> all
                    ? all.stream().skip(place.index()).limit(1)
                    : Stream.of(held);
            return steps.map(String::valueOf).toList();
        }
        List<String> steps = List.of();
        for (EObject scope = owner(); steps.isEmpty() && !(scope instanceof Step); scope = scope.eContainer()) {
            steps = Settings.references(scope, Refers.To.INFO_STEP);
        }
        return steps;
    }

    /** Whether a setting that is {@link Replacing} is on around it. */
    boolean mayReplace() {
        for (EObject scope = owner(); !(scope instanceof Step); scope = scope.eContainer()) {
            for (Setting setting : Declaration.of(scope.eClass()).settings()) {
                if (setting.annotation(Replacing.class).isPresent()) {
                    Object value = setting.read((String) scope.eGet(setting.feature()));
                    return !value.equals(false) && !value.equals("");
                }
            }
        }
        return false;
    }

    boolean isExpression() {
        return place.setting()
                .filter(setting -> setting.isShown(Shown.As.EXPRESSION))
                .isPresent();
    }
}
