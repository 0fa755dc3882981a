package org.samovar.model.xml;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.samovar.model.ModelPackage;
import org.samovar.model.settings.Setting;

/** Where one feature of the model stands in the XML, and how its text is read. */
final class Slot {
    enum Kind {
        VALUE,
        TEXTS,
        OBJECT,
        OBJECTS,
        /** The settings of a step or job entry, whose class depends on its type. */
        SETTINGS,
        /** A step or job entry, by name. */
        LINK
    }

    final EStructuralFeature feature;
    final Kind kind;

    /** Whether an absent tag gives null. */
    final boolean optional;

    /** The current spelling, then older ones. */
    final List<TagPath> paths = new ArrayList<>();

    /** Whether an empty tag differs from an absent one, as it does in declared settings. */
    private final boolean asTyped;

    Slot(EStructuralFeature feature, String... paths) {
        this(feature, feature instanceof EReference, false, paths);
    }

    Slot(Setting setting) {
        this(setting.feature(), setting.isOptional(), true, setting.paths());
    }

    private Slot(EStructuralFeature feature, boolean optional, boolean asTyped, String[] paths) {
        this.feature = feature;
        this.optional = optional;
        this.asTyped = asTyped;
        for (String path : paths) {
            this.paths.add(new TagPath(path));
        }
        if (feature == ModelPackage.Literals.NODE__SETTINGS) {
            kind = Kind.SETTINGS;
        } else if (!(feature instanceof EReference reference)) {
            kind = feature.isMany() ? Kind.TEXTS : Kind.VALUE;
        } else if (reference.isContainment()) {
            kind = feature.isMany() ? Kind.OBJECTS : Kind.OBJECT;
        } else {
            kind = Kind.LINK;
        }
    }

    /** The first spelling that the element has, or else the current one. */
    TagPath path(Element element) {
        for (int i = 0; paths.size() > 1 && i < paths.size(); i++) {
            TagPath path = paths.get(i);
            if (!(kind == Kind.VALUE ? path.leaves(element) : path.items(element)).isEmpty()) {
                return path;
            }
        }
        return paths.get(0);
    }

    List<Element> items(Element element) {
        return path(element).items(element);
    }

    /** The text, or null if the tag is absent. */
    String text(Element element) {
        Element leaf = path(element).leaf(element);
        return leaf == null ? null : leaf.text();
    }

    Object value(Element element) {
        String text = text(element);
        Object absent = feature.getDefaultValue();
        if (text == null || text.isEmpty() && !asTyped) {
            return absent;
        } else if (absent instanceof Boolean) {
            return text.strip().equalsIgnoreCase("Y");
        } else if (absent instanceof Integer) {
            try {
                return Integer.valueOf(text.strip());
            } catch (NumberFormatException _) {
                return absent;
            }
        }
        return text;
    }

    static String format(Object value) {
        if (value instanceof Boolean flag) {
            return flag ? "Y" : "N";
        }
        return value == null ? "" : value.toString();
    }
}
