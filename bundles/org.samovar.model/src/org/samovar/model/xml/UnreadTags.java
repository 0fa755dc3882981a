package org.samovar.model.xml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;

/** Finds the tags that {@link ModelReader} passed over. */
final class UnreadTags {
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s([^\\s=]+)\\s*=\\s*([\"'])(.*?)\\2", Pattern.DOTALL);

    private final Set<Element> read = new HashSet<>();

    private UnreadTags() {}

    /** Of objects that share an element, the outermost gets its tags. */
    static Map<EObject, List<UnreadTag>> of(Map<EObject, Element> origins, Layouts layouts) {
        UnreadTags finder = new UnreadTags();
        origins.forEach((object, element) -> {
            finder.read.add(element);
            layouts.of(object.eClass()).forEach(slot -> finder.noteRead(object, slot, element));
        });
        Map<EObject, List<UnreadTag>> unread = new HashMap<>();
        origins.forEach((object, element) -> {
            if (origins.get(object.eContainer()) != element) {
                unread.put(object, finder.inside(element));
            }
        });
        return unread;
    }

    private void noteRead(EObject object, Slot slot, Element element) {
        if (slot.kind == Slot.Kind.VALUE) {
            read.add(slot.path(element).leaf(element));
        } else if (slot.kind == Slot.Kind.TEXTS) {
            read.addAll(slot.items(element));
        } else if (slot.kind == Slot.Kind.LINK && object.eGet(slot.feature) != null) {
            noteLink(slot, element);
            noteLink(NodeNames.copySlot(slot), element);
        }
    }

    private void noteLink(Slot slot, Element element) {
        read.addAll(slot.path(element).leaves(element));
    }

    private List<UnreadTag> inside(Element element) {
        List<UnreadTag> tags = new ArrayList<>();
        ATTRIBUTE
                .matcher(element.startTag)
                .results()
                .forEach(found ->
                        tags.add(new UnreadTag("@" + found.group(1), XmlText.decode(found.group(3)), List.of())));
        for (Element child : element.children) {
            if (!read.contains(child)) {
                tags.add(new UnreadTag(child.name, child.text(), inside(child)));
            }
        }
        return tags;
    }
}
