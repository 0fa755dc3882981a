package org.samovar.cli.diff;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.samovar.model.Connection;
import org.samovar.model.ConnectionAttribute;
import org.samovar.model.JobHop;
import org.samovar.model.LogField;
import org.samovar.model.LogTable;
import org.samovar.model.ModelPackage.Literals;
import org.samovar.model.Node;
import org.samovar.model.Parameter;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Phrase;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.SizeOf;
import org.samovar.model.xml.UnreadTag;

/**
 * Reads the facts of a file's parts.
 *
 * @param steps the new names of renamed steps, so that a setting which follows a rename has not changed
 * @param connections the same for connections
 */
record Facts(
        Map<EObject, List<UnreadTag>> unread,
        Concealment concealment,
        Map<String, String> steps,
        Map<String, String> connections) {
    /** Positions, stamps of saving, and what is a part of its own or names one. */
    private static final Set<EStructuralFeature> LEFT_OUT = Set.of(
            Literals.PLACED__X,
            Literals.PLACED__Y,
            Literals.NOTE__WIDTH,
            Literals.NOTE__HEIGHT,
            Literals.FLOW__CREATED_USER,
            Literals.FLOW__CREATED_DATE,
            Literals.FLOW__MODIFIED_USER,
            Literals.FLOW__MODIFIED_DATE,
            Literals.FLOW__PARAMETERS,
            Literals.FLOW__CONNECTIONS,
            Literals.FLOW__NOTES,
            Literals.TRANSFORMATION__STEPS,
            Literals.TRANSFORMATION__HOPS,
            Literals.TRANSFORMATION__ERROR_HANDLINGS,
            Literals.JOB__ENTRIES,
            Literals.JOB__HOPS,
            Literals.NODE__NAME,
            Literals.NODE__TYPE,
            Literals.NODE__SETTINGS,
            Literals.JOB_ENTRY__COPY_NUMBER,
            Literals.PARAMETER__NAME,
            Literals.CONNECTION__NAME,
            Literals.CONNECTION__ATTRIBUTES,
            Literals.HOP__FROM,
            Literals.HOP__TO,
            Literals.JOB_HOP__FROM,
            Literals.JOB_HOP__TO,
            Literals.JOB_HOP__EVALUATION,
            Literals.JOB_HOP__UNCONDITIONAL,
            Literals.ERROR_HANDLING__SOURCE);

    /** Kettle writes these options of a connection even where they are off. */
    private static final Set<String> OFF_BY_DEFAULT = Set.of(
            "FORCE_IDENTIFIERS_TO_LOWERCASE",
            "FORCE_IDENTIFIERS_TO_UPPERCASE",
            "IS_CLUSTERED",
            "QUOTE_ALL_FIELDS",
            "USE_POOLING");

    /** Those of an object of the model, with all that it contains. */
    Fact.Group of(EObject object, String label) {
        SequencedMap<String, Fact> facts = new LinkedHashMap<>();
        if (object instanceof Node node) {
            facts.put("type", new Fact.Value("Type", node.getType().toLowerCase(Locale.ROOT), node.getType(), false));
            if (node.getSettings() != null) {
                declared(node.getSettings(), "").members().forEach((key, fact) -> facts.put("." + key, fact));
            }
        }
        for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
            if (!LEFT_OUT.contains(feature) && object.eGet(feature) != null) {
                facts.put(feature.getName(), modelled(object, feature));
            }
        }
        switch (object) {
            case Step step ->
                ((Transformation) step.eContainer())
                        .getErrorHandlings().stream()
                                .filter(handling -> handling.getSource() == step)
                                .forEach(handling -> facts.putIfAbsent("errors", of(handling, "Error handling")));
            case JobHop hop ->
                facts.put(
                        "when",
                        Fact.Value.of(
                                "Followed",
                                hop.isUnconditional() ? "always" : hop.isEvaluation() ? "on success" : "on failure",
                                false));
            case Connection connection ->
                connection
                        .getAttributes()
                        .forEach(option -> facts.put("=" + option.getCode(), option(connection, option)));
            case LogTable table
            when table.getConnection().isEmpty() && table.getTable().isEmpty() -> {
                // A table that is not written still names the steps whose lines a result counts.
                facts.clear();
                for (LogField field : table.getFields()) {
                    facts.put(
                            field.getId(),
                            Fact.Value.of(
                                    field.getId(),
                                    renamed(field.getSubject()),
                                    field.getSubject().isEmpty()));
                }
            }
            default -> {}
        }
        return withUnread(object, label, facts);
    }

    private Fact.Group withUnread(EObject object, String label, SequencedMap<String, Fact> facts) {
        facts.putAll(new UnreadFacts(concealment).of(unread.getOrDefault(object, List.of()), false));
        return new Fact.Group(label, facts);
    }

    private Fact option(Connection connection, ConnectionAttribute option) {
        String code = option.getCode();
        String text = option.getValue();
        boolean isDefault = text.isEmpty()
                || OFF_BY_DEFAULT.contains(code) && text.equals("N")
                || code.equals("PORT_NUMBER") && text.equals(connection.getPort());
        Fact.Value value = Fact.Value.of(code, text, isDefault);
        return Concealment.namesPassword(code) ? concealment.password(value) : value;
    }

    private Fact modelled(EObject object, EStructuralFeature feature) {
        String label =
                StringUtils.capitalize(String.join(" ", StringUtils.splitByCharacterTypeCamelCase(feature.getName()))
                        .toLowerCase(Locale.ROOT));
        Object held = object.eGet(feature);
        if (held instanceof List<?> items) {

            return new Fact.Items(
                    label,
                    items.stream().<Fact>map(item -> of((EObject) item, label)).toList());
        }
        if (feature instanceof EReference) {
            return held instanceof Node node
                    ? Fact.Value.of(label, renamed(node.getName()), false)
                    : of((EObject) held, label);
        }
        String text = feature == Literals.LOG_FIELD__SUBJECT ? renamed(held.toString()) : text(held);
        boolean isDefault = feature == Literals.NODE__DRAWN
                ? held.equals(true)
                : held.equals(feature.getDefaultValue())
                        || feature.getName().startsWith("maxDate") && text.equals("0.0");
        Fact.Value value = Fact.Value.of(label, text, isDefault);
        boolean isPassword = feature == Literals.CONNECTION__PASSWORD
                || feature == Literals.PARAMETER__DEFAULT_VALUE
                        && Concealment.namesPassword(((Parameter) object).getName());
        return isPassword ? concealment.password(value) : value;
    }

    private Fact.Group declared(EObject settings, String label) {
        SequencedMap<String, Fact> facts = new LinkedHashMap<>();
        for (Setting setting : Declaration.of(settings.eClass()).settings()) {
            if (setting.annotation(SizeOf.class).isEmpty()) {
                facts.put(setting.feature().getName(), declared(setting, settings.eGet(setting.feature())));
            }
        }
        return withUnread(settings, label, facts);
    }

    private Fact declared(Setting setting, Object held) {
        String label = Phrase.label(setting).shown();
        if (!(held instanceof List<?>) && !setting.isOptional()) {
            return single(
                    setting,
                    label,
                    held == null && setting.nested() != null ? setting.nested().createBlank() : held);
        }
        if (setting.isOptional() && held != null) {
            // Its presence counts, even where all in it is default.
            Fact inner = single(setting, label, held);
            return inner.meaning().isEmpty() ? new Fact.Items(label, List.of(inner)) : inner;
        }
        List<?> items = held == null ? List.of() : (List<?>) held;
        return new Fact.Items(
                label,
                items.stream()
                        .map(item -> single(setting, label, item))
                        .map(item -> item instanceof Fact.Group group ? Concealment.hidingNamedPassword(group) : item)
                        .toList());
    }

    private Fact single(Setting setting, String label, Object held) {
        if (held instanceof EObject nested) {
            return declared(nested, label);
        }
        String typed = Objects.toString(held, "");
        Object read = countsAsTyped(setting, typed) ? null : setting.read(typed);
        if (read != null) {
            return new Fact.Value(
                    label, read.equals(setting.read(setting.defaultText())) ? "" : "#" + read, text(read), false);
        }
        Fact.Value value = Fact.Value.of(label, followingRenames(setting, typed), typed.equals(setting.defaultText()));
        return setting.isShown(Shown.As.SECRET) ? concealment.password(value) : value;
    }

    /** A lenient setting would read a variable, or a choice that Samovar does not know, as its default. */
    private static boolean countsAsTyped(Setting setting, String typed) {
        return setting.valueType() == String.class
                || typed.contains("${")
                || typed.contains("%%")
                || setting.valueType().isEnum()
                        && !typed.matches("[\\s-]*")
                        && setting.choice(typed.strip()).isEmpty();
    }

    private String followingRenames(Setting setting, String text) {
        return switch (setting.annotation(Refers.class).map(Refers::value).orElse(null)) {
            case INFO_STEP, TARGET_STEP, AWAITED_STEP -> renamed(text);
            case CONNECTION -> connections.getOrDefault(text, text);
            case null, default -> text;
        };
    }

    private String renamed(String step) {
        return steps.getOrDefault(step, step);
    }

    private static String text(Object value) {
        return switch (value) {
            case Boolean flag -> flag ? "yes" : "no";
            case Enum<?> choice -> Phrase.of(choice).shown();
            default -> value.toString();
        };
    }
}
