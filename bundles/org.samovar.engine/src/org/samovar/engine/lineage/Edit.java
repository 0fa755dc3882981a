package org.samovar.engine.lineage;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Setting;

/** One change of a transformation. It can be made to the model for which it was worked out, and to any copy of that. */
public sealed interface Edit permits Edit.Text, Insertion {
    /** The step that it changes or adds. */
    String step();

    void applyTo(Transformation model);

    /**
     * Gives a setting another text.
     *
     * @param path leads to the object that has the feature
     * @param index the position in a list of texts
     */
    record Text(String step, String path, EStructuralFeature feature, int index, String before, String after)
            implements Edit {
        static Text of(String step, Place place, String before) {
            return new Text(step, place.path(), place.feature(), place.index(), before, place.text());
        }

        @Override
        public void applyTo(Transformation model) {
            place(model).set(after);
        }

        /** The lists that hold the setting, and then the setting. None for a text of the model itself. */
        public List<Setting> settingsIn(Transformation model) {
            List<Setting> settings = new ArrayList<>();
            for (Place at = place(model);
                    at.setting().isPresent();
                    at = new Place(at.owner().eContainer(), at.owner().eContainingFeature(), 0)) {
                if (settings.isEmpty() || at.feature().isMany()) {
                    settings.addFirst(at.setting().get());
                }
            }
            return settings;
        }

        private Place place(Transformation model) {
            return new Place(EcoreUtil.getEObject(model, path), feature, index);
        }
    }
}
