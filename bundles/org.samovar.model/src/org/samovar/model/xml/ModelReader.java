package org.samovar.model.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Flow;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.model.settings.DeclarationCache;

/** Makes the model from elements, and notes the element from which each object came. */
final class ModelReader {
    private final Layouts layouts;
    private final DeclarationCache declarations;
    private final Map<EObject, Element> origins;
    private final Flow flow;
    private NodeNames names;

    ModelReader(Flow flow, Layouts layouts, DeclarationCache declarations, Map<EObject, Element> origins) {
        this.flow = flow;
        this.layouts = layouts;
        this.declarations = declarations;
        this.origins = origins;
    }

    void fill(EObject object, Element element) {
        origins.put(object, element);
        for (Slot slot : layouts.of(object.eClass())) {
            Object value = switch (slot.kind) {
                case VALUE -> slot.value(element);
                case TEXTS, OBJECTS -> list(slot, element);
                case OBJECT -> nested(slot, element);
                case SETTINGS -> settings((Node) object, element);
                case LINK -> link(slot, element);
            };
            if (value != slot.feature.getDefaultValue()) {
                object.eSet(slot.feature, value);
            }
        }
    }

    private EObject read(EClass eClass, Element element) {
        EObject object = eClass.getEPackage().getEFactoryInstance().create(eClass);
        fill(object, element);
        return object;
    }

    private List<Object> list(Slot slot, Element element) {
        List<Object> values = new ArrayList<>();
        for (Element item : slot.items(element)) {
            values.add(slot.feature.getEType() instanceof EClass eClass ? read(eClass, item) : item.text());
        }
        return values;
    }

    private EObject nested(Slot slot, Element element) {
        List<Element> found = slot.items(element);
        if (found.isEmpty() && slot.optional) {
            return null;
        }
        return read((EClass) slot.feature.getEType(), found.isEmpty() ? new Element("") : found.get(0));
    }

    private EObject settings(Node node, Element element) {
        Optional<Class<? extends Record>> type =
                node instanceof Step ? declarations.step(node.getType()) : declarations.jobEntry(node.getType());
        return type.isEmpty() ? null : read(declarations.declaration(type.get()).eClass(), element);
    }

    private Node link(Slot slot, Element element) {
        if (names == null) {
            names = new NodeNames(flow);
        }
        return names.find(slot, element);
    }
}
