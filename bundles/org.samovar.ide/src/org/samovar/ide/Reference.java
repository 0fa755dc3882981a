package org.samovar.ide;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Node;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;

/** A setting of one step that names another step, or could. */
public record Reference(EObject owner, Setting setting) {
    public static List<Reference> of(Node node, Refers.To... kinds) {
        List<Reference> found = new ArrayList<>();
        if (node.getSettings() != null) {
            collect(node.getSettings(), List.of(kinds), found);
        }
        return found;
    }

    public static List<Reference> toSteps(Node node) {
        return of(node, Refers.To.INFO_STEP, Refers.To.TARGET_STEP, Refers.To.AWAITED_STEP);
    }

    private static void collect(EObject object, List<Refers.To> kinds, List<Reference> found) {
        for (Setting setting : Declaration.of(object.eClass()).settings()) {
            if (!setting.feature().isMany() && kinds.stream().anyMatch(setting::refersTo)) {
                found.add(new Reference(object, setting));
            }
        }
        object.eContents().forEach(nested -> collect(nested, kinds, found));
    }

    public String label() {
        return Words.of(setting);
    }

    public String text() {
        return Objects.toString(owner.eGet(setting.feature()), "");
    }

    public boolean names(Node node) {
        return text().equalsIgnoreCase(node.getName());
    }

    public void set(String name) {
        owner.eSet(setting.feature(), name);
    }
}
