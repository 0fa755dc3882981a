package org.samovar.engine.lineage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.model.ModelPackage;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Setting;

/**
 * One text of a model.
 *
 * @param index its position in a list of texts; 0 for a single one
 */
record Place(EObject owner, EStructuralFeature feature, int index) {
    static Place of(EObject owner, String feature) {
        return new Place(owner, owner.eClass().getEStructuralFeature(feature), 0);
    }

    /** Each text of a setting. */
    static List<Place> all(EObject owner, Setting setting) {
        return IntStream.range(0, owner.eGet(setting.feature()) instanceof List<?> texts ? texts.size() : 1)
                .mapToObj(index -> new Place(owner, setting.feature(), index))
                .toList();
    }

    String text() {
        Object held = owner.eGet(feature);
        return Objects.toString(held instanceof List<?> texts ? texts.get(index) : held, "");
    }

    void set(String text) {
        if (owner.eGet(feature) instanceof List<?> texts) {
            List<Object> edited = new ArrayList<>(texts);
            edited.set(index, text);
            owner.eSet(feature, edited);
        } else {
            owner.eSet(feature, text);
        }
    }

    /** Empty for a text of the model itself, such as the name of an error hop's field. */
    Optional<Setting> setting() {
        return owner.eClass().getEPackage() == ModelPackage.eINSTANCE
                ? Optional.empty()
                : Optional.of(Declaration.of(owner.eClass()).setting(feature.getName()));
    }

    /** Leads from the root to the owner, also in a copy of the model. */
    String path() {
        return EcoreUtil.getRelativeURIFragmentPath(EcoreUtil.getRootContainer(owner), owner);
    }
}
