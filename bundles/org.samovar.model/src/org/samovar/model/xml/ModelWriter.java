package org.samovar.model.xml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Flow;
import org.samovar.model.JobEntry;
import org.samovar.model.ModelPackage;
import org.samovar.model.Node;
import org.samovar.model.settings.Declaration;

/**
 * Patches a copy of the elements that were read until it says what the model says. An old element changes only where
 * the model differs from it; a new one gets all its tags.
 */
final class ModelWriter {
    private final Layouts layouts;
    private final Map<EObject, Element> origins;
    private final XmlPrinter printer;
    private final NodeNames names;

    ModelWriter(Flow flow, Layouts layouts, Map<EObject, Element> origins, XmlPrinter printer) {
        this.layouts = layouts;
        this.origins = origins;
        this.printer = printer;
        names = new NodeNames(flow);
    }

    void patch(EObject object, Element element) {
        for (Slot slot : layouts.of(object.eClass())) {
            Object value = object.eGet(slot.feature);
            switch (slot.kind) {
                case VALUE -> value(slot, value, element);
                case TEXTS -> {
                    if (slot.path(element).isNumbered()) {
                        numberedTexts(slot.path(element), (List<?>) value, element);
                    } else {
                        texts(slot, (List<?>) value, element);
                    }
                }
                case OBJECTS -> objects(slot, (List<?>) value, element);
                case OBJECT, SETTINGS -> nested(slot, (EObject) value, element);
                case LINK -> link(slot, (Node) value, element);
            }
        }
    }

    private void value(Slot slot, Object value, Element element) {
        // Two features may share a tag, so one that was not edited must not undo what the other wrote.
        boolean unchanged = element.original == null
                ? slot.text(element) != null && Objects.equals(value, slot.feature.getDefaultValue())
                : Objects.equals(value, slot.value(element.original));
        if (unchanged) {
            return;
        }
        if (value == null && slot.optional) {
            removeAll(slot, element);
        } else {
            setText(slot, Slot.format(value), element);
        }
    }

    private void setText(Slot slot, String text, Element element) {
        TagPath path = slot.path(element);
        Element leaf = path.leaf(element);
        if (leaf == null) {
            leaf = path.makeParent(element).add(new Element(path.tag()));
        }
        leaf.setContent(printer.escape(text));
        if (text.isEmpty()) {
            // A repeated tag would otherwise take over.
            for (Element repeated : path.leaves(element)) {
                repeated.setContent("");
            }
        }
    }

    private void link(Slot slot, Node node, Element element) {
        if (element.original != null && names.find(slot, element) == node && !isRenamed(node)) {
            return;
        }
        setText(slot, node == null ? "" : Slot.format(node.getName()), element);
        if (node instanceof JobEntry entry) {
            value(NodeNames.copySlot(slot), entry.getCopyNumber(), element);
        }
    }

    private boolean isRenamed(Node node) {
        Element origin = origins.get(node);
        return origin != null
                && !new Slot(ModelPackage.Literals.NODE__NAME, "name")
                        .value(origin)
                        .equals(node.getName());
    }

    private void nested(Slot slot, EObject value, Element element) {
        if (value == null && slot.optional) {
            removeAll(slot, element);
            return;
        }
        EObject object =
                value == null ? Declaration.of((EClass) slot.feature.getEType()).createBlank() : value;
        TagPath path = slot.path(element);
        List<Element> found = path.items(element);
        if (!found.isEmpty()) {
            patch(object, found.get(0));
            return;
        }
        // A record that the file left out stays out, except for what was edited in it.
        boolean whole = slot.optional || element.original == null;
        Element child = whole ? new Element(path.tag()) : new Element(path.tag()).copy();
        patch(object, child);
        if (whole || !child.children.isEmpty()) {
            path.makeParent(element).add(child);
        }
    }

    private static void removeAll(Slot slot, Element element) {
        for (TagPath path : slot.paths) {
            for (Element item : path.isHere() ? List.<Element>of() : path.items(element)) {
                path.parent(element).remove(item);
            }
        }
    }

    private void objects(Slot slot, List<?> values, Element element) {
        TagPath path = slot.path(element);
        Map<Element, Element> copies = new HashMap<>();
        for (Element item : path.items(element)) {
            copies.put(item.original == null ? item : item.original, item);
        }
        List<Element> items = new ArrayList<>();
        for (Object value : values) {
            Element origin = origins.get(value);
            Element item = copies.remove(origin);
            if (item == null && origin != null && origin.isNamed(path.tag())) {
                item = origin.copy();
                item.forgetIndentation();
            } else if (item == null) {
                item = new Element(path.tag());
            }
            patch((EObject) value, item);
            items.add(item);
        }
        arrange(slot, items, element);
    }

    /** Texts have no identity, so the items that are alike at both ends are kept, and those between are reused. */
    private void texts(Slot slot, List<?> values, Element element) {
        List<Element> old = slot.items(element);
        int shared = Math.min(old.size(), values.size());
        int tail = 0;
        while (tail < shared && old.get(old.size() - 1 - tail).text().equals(values.get(values.size() - 1 - tail))) {
            tail++;
        }
        List<Element> items = new ArrayList<>();
        for (int i = 0; i < values.size() - tail; i++) {
            Element item = i < shared - tail
                    ? old.get(i)
                    : new Element(slot.path(element).tag());
            String text = Slot.format(values.get(i));
            if (!item.text().equals(text)) {
                item.setContent(printer.escape(text));
            }
            items.add(item);
        }
        items.addAll(old.subList(old.size() - tail, old.size()));
        arrange(slot, items, element);
    }

    private void numberedTexts(TagPath path, List<?> values, Element element) {
        List<Element> old = path.items(element);
        for (int i = 0; i < values.size(); i++) {
            Element item =
                    i < old.size() ? old.get(i) : path.makeParent(element).add(new Element(path.tag(i)));
            if (!item.text().equals(values.get(i))) {
                item.setContent(printer.escape(Slot.format(values.get(i))));
            }
        }
        for (int i = values.size(); i < old.size(); i++) {
            path.parent(element).remove(old.get(i));
        }
    }

    private static void arrange(Slot slot, List<Element> items, Element element) {
        if (items.equals(slot.items(element))) {
            return;
        }
        if (items.isEmpty()) {
            removeAll(slot, element);
        } else {
            TagPath path = slot.path(element);
            path.makeParent(element).replaceChildren(path.tag(), items);
        }
    }
}
