package org.samovar.engine.lineage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.samovar.engine.lineage.Mention.Role;
import org.samovar.model.ErrorHandling;
import org.samovar.model.ModelPackage;
import org.samovar.model.Step;
import org.samovar.model.settings.Crossing;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Settings;
import org.samovar.model.settings.Shown;

/** Finds by a step's declaration where its settings name fields or hold code. */
final class Mentions {
    private final List<Mention> found = new ArrayList<>();
    private final UnaryOperator<String> expand;

    private Mentions(UnaryOperator<String> expand) {
        this.expand = expand;
    }

    /** In the order of the declaration. A new field's name may be blank; no other is. */
    static List<Mention> of(Step step, UnaryOperator<String> expand) {
        Mentions mentions = new Mentions(expand);
        if (step.getSettings() != null) {
            mentions.scan(step.getSettings(), true);
        }
        if (!step.getPartitionField().isEmpty()) {
            Place place = new Place(step, ModelPackage.Literals.STEP__PARTITION_FIELD, 0);
            mentions.found.add(new Mention(place, Role.INPUT, place.text(), 0, false));
        }
        return mentions.found;
    }

    static List<Mention> of(ErrorHandling errors, UnaryOperator<String> expand) {
        return Stream.of("countField", "descriptionsField", "fieldsField", "codesField")
                .map(feature -> Place.of(errors, feature))
                .map(place -> new Mention(place, Role.NEW, expand.apply(place.text()), 0, true))
                .filter(mention -> !mention.name().isEmpty())
                .toList();
    }

    private void scan(EObject owner, boolean active) {
        for (Setting setting : Declaration.of(owner.eClass()).settings()) {
            boolean applies = active && Settings.applies(owner, setting);
            if (setting.nested() == null) {
                roleOf(owner, setting)
                        .ifPresent(
                                role -> Place.all(owner, setting).forEach(place -> add(place, setting, role, applies)));
            } else {
                owner.eContents().stream()
                        .filter(nested -> nested.eContainingFeature() == setting.feature())
                        .forEach(nested -> setting.annotation(Crossing.class)
                                .ifPresentOrElse(crossing -> addPair(nested, crossing), () -> scan(nested, applies)));
            }
        }
    }

    private void addPair(EObject pair, Crossing crossing) {
        for (Setting setting : Declaration.of(pair.eClass()).settings()) {
            boolean outer = setting.feature().getName().equals(crossing.outer());
            if (outer || !crossing.inwards()) {
                Role role = crossing.inwards() ? Role.INPUT : outer ? Role.NEW : Role.INNER;
                add(new Place(pair, setting.feature(), 0), setting, role, true);
            }
        }
    }

    private static Optional<Role> roleOf(EObject owner, Setting setting) {
        if (Stream.of(Shown.As.JAVASCRIPT, Shown.As.JAVA, Shown.As.EXPRESSION).anyMatch(setting::isShown)) {
            return Optional.of(Role.CODE);
        }
        if (setting.isShown(Shown.As.SQL)) {
            return Optional.of(Role.SQL);
        }
        return setting.annotation(Refers.class)
                .filter(refers -> refers.unless().isEmpty() || !Settings.holds(owner, refers.unless()))
                .map(refers -> switch (refers.value()) {
                    case INPUT_FIELD -> Role.INPUT;
                    case INFO_FIELD -> Role.INFO;
                    case NEW_FIELD -> Role.NEW;
                    default -> null;
                });
    }

    private void add(Place place, Setting setting, Role role, boolean active) {
        Optional<Refers> refers = setting.annotation(Refers.class);
        String standIn = setting.annotation(IfBlank.class)
                .map(IfBlank::value)
                .orElse(refers.map(Refers::renames).orElse(""));
        String typed = place.text().isEmpty() && !standIn.isEmpty()
                ? Place.of(place.owner(), standIn).text()
                : place.text();
        String text = setting.isExpanded() ? expand.apply(typed) : typed;
        String separator = refers.map(Refers::separator).orElse("");
        List<String> names = separator.isEmpty()
                ? List.of(text)
                : Stream.of(text.split(Pattern.quote(separator)))
                        .map(String::strip)
                        .toList();
        for (int part = 0; part < names.size(); part++) {
            if (role == Role.NEW || !names.get(part).isEmpty()) {
                found.add(new Mention(place, role, names.get(part), part, active));
            }
        }
    }
}
