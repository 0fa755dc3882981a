package org.samovar.model.settings;

import java.lang.annotation.Annotation;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.ETypedElement;
import org.eclipse.emf.ecore.EcoreFactory;
import org.eclipse.emf.ecore.EcorePackage;
import org.samovar.core.SetupException;

/**
 * One component of a {@link Declaration}. Its feature is a containment if it holds records, and otherwise an attribute
 * of text. The value of an optional setting is null where its tag is absent.
 */
public final class Setting {
    private final RecordComponent component;
    private final Class<?> valueType;
    private final Declaration nested;
    private final EStructuralFeature feature;

    Setting(RecordComponent component, Map<Class<?>, Declaration> made) {
        this.component = component;
        boolean list = component.getType() == List.class;
        valueType = list || isOptional() ? itemType() : component.getType();
        nested = valueType.isRecord() ? Declaration.make(valueType.asSubclass(Record.class), made) : null;
        feature = nested == null ? attribute() : containment();
        feature.setName(component.getName());
        if (list) {
            feature.setUpperBound(ETypedElement.UNBOUNDED_MULTIPLICITY);
        } else if (nested == null && !isOptional()) {
            feature.setDefaultValueLiteral(defaultText());
        }
    }

    private Class<?> itemType() {
        if (component.getGenericType() instanceof ParameterizedType generic
                && generic.getActualTypeArguments()[0] instanceof Class<?> item) {
            return item;
        }
        throw undeclarable();
    }

    private EAttribute attribute() {
        if (valueType != String.class && !valueType.isEnum() && !isBoolean() && !isInt() && !isLong()) {
            throw undeclarable();
        }
        EAttribute attribute = EcoreFactory.eINSTANCE.createEAttribute();
        attribute.setEType(EcorePackage.Literals.ESTRING);
        attribute.setUnique(false);
        return attribute;
    }

    private EReference containment() {
        EReference reference = EcoreFactory.eINSTANCE.createEReference();
        reference.setEType(nested.eClass());
        reference.setContainment(true);
        reference.setResolveProxies(false);
        return reference;
    }

    private IllegalArgumentException undeclarable() {
        return new IllegalArgumentException(component.getDeclaringRecord().getName() + "." + component.getName()
                + " cannot be a setting: its type is " + component.getGenericType());
    }

    Class<?> owner() {
        return component.getDeclaringRecord();
    }

    public EStructuralFeature feature() {
        return feature;
    }

    /** The type of the value, or of the items of a list or an optional. */
    public Class<?> valueType() {
        return valueType;
    }

    public boolean isOptional() {
        return component.getType() == Optional.class;
    }

    /** The place in the XML, followed by its older spellings. */
    public String[] paths() {
        Xml xml = component.getAnnotation(Xml.class);
        return xml == null ? new String[] {words('_')} : xml.value();
    }

    /** In English. {@link Phrase} has the translation. */
    public String label() {
        Label label = component.getAnnotation(Label.class);
        if (label != null) {
            return label.value();
        }
        String words = words(' ');
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    public boolean refersTo(Refers.To kind) {
        Refers refers = component.getAnnotation(Refers.class);
        return refers != null && refers.value() == kind;
    }

    public <A extends Annotation> Optional<A> annotation(Class<A> type) {
        return Optional.ofNullable(component.getAnnotation(type));
    }

    /** The constants of an enum that are supported; otherwise none. */
    public List<Enum<?>> choices() {
        List<Enum<?>> choices = new ArrayList<>();
        for (Object constant : valueType.isEnum() ? valueType.getEnumConstants() : new Object[0]) {
            if (!Binder.field((Enum<?>) constant).isAnnotationPresent(Unsupported.class)) {
                choices.add((Enum<?>) constant);
            }
        }
        return choices;
    }

    /** The constant of the enum that this text spells, supported or not. */
    public Optional<Enum<?>> choice(String text) {
        return Optional.ofNullable((Enum<?>) Binder.choice(valueType.getEnumConstants(), text));
    }

    /** What a run makes of this text, which may be null, without variables. Null if it would be refused. */
    public Object read(String text) {
        try {
            return new Binder(UnaryOperator.identity()).value(this, text, "");
        } catch (SetupException _) {
            return null;
        }
    }

    /** The text that stands for a boolean or for a constant of the enum. */
    public String write(Object value) {
        if (value instanceof Boolean flag) {
            return booleanSpelling()[flag ? 0 : 1];
        }
        return spelling((Enum<?>) value);
    }

    /** As a file holds it. */
    public static String spelling(Enum<?> constant) {
        Spelling spelling = Binder.field(constant).getAnnotation(Spelling.class);
        return spelling == null ? constant.toString() : spelling.value()[0];
    }

    private String words(char separator) {
        StringBuilder words = new StringBuilder();
        for (char c : component.getName().toCharArray()) {
            if (Character.isUpperCase(c)) {
                words.append(separator);
            }
            words.append(Character.toLowerCase(c));
        }
        return words.toString();
    }

    void initialise(EObject object) {
        Initial initial = component.getAnnotation(Initial.class);
        if (initial != null && nested != null) {
            object.eSet(
                    feature,
                    Stream.generate(nested::create)
                            .limit(Integer.parseInt(initial.value()))
                            .toList());
        } else if (initial != null) {
            object.eSet(feature, feature.isMany() ? List.of(initial.value()) : initial.value());
        } else if (nested != null && !feature.isMany() && !isOptional()) {
            object.eSet(feature, nested.create());
        } else if (!feature.isMany()
                && !isOptional()
                && valueType != String.class
                && defaultText().isEmpty()) {
            // Kettle cannot read an empty tag for every number and choice.
            object.eSet(
                    feature,
                    isInt() || isLong()
                            ? "0"
                            : write(isBoolean() ? false : valueType.getEnumConstants()[0]));
        }
    }

    /** The declaration of the records that this setting holds, or null if it holds text. */
    public Declaration nested() {
        return nested;
    }

    Class<?> componentType() {
        return component.getType();
    }

    public String defaultText() {
        Default text = component.getAnnotation(Default.class);
        return text == null ? "" : text.value();
    }

    /** The texts for true and for false. */
    String[] booleanSpelling() {
        Spelling spelling = component.getAnnotation(Spelling.class);
        return spelling == null ? new String[] {"Y", "N"} : spelling.value();
    }

    public boolean isBoolean() {
        return valueType == boolean.class || valueType == Boolean.class;
    }

    boolean isInt() {
        return valueType == int.class || valueType == Integer.class;
    }

    boolean isLong() {
        return valueType == long.class || valueType == Long.class;
    }

    public boolean isExpanded() {
        return isInt() || isLong() || component.isAnnotationPresent(Expand.class);
    }

    boolean isRequired() {
        return component.isAnnotationPresent(Required.class);
    }

    boolean isLenient() {
        return component.isAnnotationPresent(Lenient.class);
    }

    public boolean isUnsupported() {
        return component.isAnnotationPresent(Unsupported.class);
    }

    boolean isSecret() {
        return isShown(Shown.As.SECRET);
    }

    public boolean isShown(Shown.As way) {
        return annotation(Shown.class).filter(shown -> shown.value() == way).isPresent();
    }
}
