package org.samovar.ide.form;

import java.util.List;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.samovar.engine.condition.Condition;
import org.samovar.ide.Ide;

/** Edits the settings of a {@link Condition}, which is one comparison or a group of conditions. */
public final class Conditions {
    private static final List<String> COMPARISON = List.of("leftField", "function", "rightField", "value");

    private Conditions() {}

    public static EObject create() {
        return Ide.DECLARATIONS.declaration(Condition.class).create();
    }

    /** Empty for a comparison. */
    public static EList<EObject> partsOf(EObject condition) {
        return ObjectGrid.listOf(condition, feature(condition, "conditions"));
    }

    /** A comparison first becomes a group that holds it. */
    public static void addTo(EObject condition) {
        if (partsOf(condition).isEmpty()) {
            EObject first = create();
            moveComparison(condition, first);
            partsOf(condition).add(first);
        }
        EObject next = create();
        next.eSet(feature(next, "operator"), "AND");
        partsOf(condition).add(next);
    }

    /** A group that is left with one comparison becomes that comparison. */
    public static void remove(EObject part) {
        EObject group = part.eContainer();
        EList<EObject> parts = partsOf(group);
        parts.remove(part);
        if (parts.isEmpty()) {
            return;
        }
        EObject first = parts.get(0);
        first.eSet(feature(first, "operator"), "-");
        if (parts.size() == 1 && partsOf(first).isEmpty()) {
            Property negated = property(group, "negated");
            negated.set(group, negated.get(group).equals(negated.get(first)) ? "N" : "Y");
            moveComparison(first, group);
            parts.clear();
        }
    }

    private static void moveComparison(EObject from, EObject to) {
        EObject blank = create();
        for (String name : COMPARISON) {
            EStructuralFeature feature = feature(from, name);
            to.eSet(feature, from.eGet(feature));
            from.eSet(feature, blank.eGet(feature));
        }
    }

    public static Property property(EObject condition, String name) {
        return SettingProperty.of(condition.eClass(), name);
    }

    private static EStructuralFeature feature(EObject condition, String name) {
        return condition.eClass().getEStructuralFeature(name);
    }
}
