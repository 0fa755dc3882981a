package org.samovar.ide.form;

import static org.samovar.ide.Messages.message;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.condition.Condition;
import org.samovar.engine.condition.Literal;
import org.samovar.engine.condition.Relation;
import org.samovar.ide.Ide;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Setting;

/**
 * A part of a comparison's right side, which is a constant or a field: typing one clears the other.
 *
 * @param fields those on which the condition is tested; a new constant takes the type of the left one
 */
public record RightSide(Part part, Supplier<Schema> fields) implements Property {
    private static final Set<Relation> ONE_SIDED = EnumSet.of(Relation.IS_NULL, Relation.IS_NOT_NULL, Relation.TRUE);

    /** The three. */
    public enum Part {
        VALUE,
        TYPE,
        FIELD
    }

    @Override
    public String label() {
        return switch (part) {
            case VALUE -> message("form.value");
            case TYPE -> message("form.type");
            case FIELD -> message("form.field");
        };
    }

    @Override
    public Kind kind() {
        return part == Part.TYPE ? Kind.CHOICE : Kind.TEXT;
    }

    @Override
    public String help() {
        return part == Part.VALUE ? message("form.constant.help") : "";
    }

    @Override
    public List<String> choices() {
        return part == Part.TYPE ? inner().choices() : List.of();
    }

    @Override
    public Optional<Setting> setting() {
        return inner().setting();
    }

    @Override
    public boolean applies(EObject condition) {
        return !ONE_SIDED.contains(relation(condition)) && (part != Part.TYPE || constant(condition) != null);
    }

    @Override
    public String get(EObject condition) {
        EObject owner = part == Part.FIELD ? condition : constant(condition);
        return owner == null ? "" : inner().get(owner);
    }

    @Override
    public void set(EObject condition, String text) {
        if (text.equals(get(condition))) {
            return;
        }
        if (part == Part.FIELD) {
            inner().set(condition, text);
            condition.eUnset(valueFeature(condition));
            return;
        }
        if (constant(condition) == null) {
            condition.eSet(
                    valueFeature(condition),
                    Ide.DECLARATIONS.declaration(Literal.class).create());
            new RightSide(Part.TYPE, fields)
                    .set(condition, likelyType(condition).toString());
        }
        Conditions.property(condition, "rightField").set(condition, "");
        EObject constant = constant(condition);
        SettingProperty.of(constant.eClass(), "isNull").set(constant, "N");
        inner().set(constant, text);
    }

    private ValueType likelyType(EObject condition) {
        Schema schema = fields.get();
        int left = schema.find(Conditions.property(condition, "leftField").get(condition));
        boolean compares = EnumSet.range(Relation.EQUAL, Relation.AT_LEAST).contains(relation(condition));
        return left >= 0 && compares ? schema.field(left).type() : ValueType.STRING;
    }

    private Property inner() {
        Class<? extends Record> owner = part == Part.FIELD ? Condition.class : Literal.class;
        String name = switch (part) {
            case VALUE -> "text";
            case TYPE -> "type";
            case FIELD -> "rightField";
        };
        return SettingProperty.of(Ide.DECLARATIONS.declaration(owner).eClass(), name);
    }

    private static Object relation(EObject condition) {
        Setting function = Declaration.of(condition.eClass()).setting("function");
        return function.read((String) condition.eGet(function.feature()));
    }

    private static EObject constant(EObject condition) {
        return (EObject) condition.eGet(valueFeature(condition));
    }

    private static EStructuralFeature valueFeature(EObject condition) {
        return condition.eClass().getEStructuralFeature("value");
    }
}
