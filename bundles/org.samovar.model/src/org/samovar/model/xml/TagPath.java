package org.samovar.model.xml;

import java.util.ArrayList;
import java.util.List;

/** A path of tags below an element, such as {@code file/name}, followed as Kettle follows it. */
final class TagPath {
    private final String[] tags;

    TagPath(String path) {
        tags = path.split("/");
    }

    String tag() {
        return tags[tags.length - 1];
    }

    /** Whether this is ".", the element itself. */
    boolean isHere() {
        return tags[0].equals(".");
    }

    /** The element in which the last tag stands, or null. */
    Element parent(Element from) {
        for (int i = 0; i < tags.length - 1 && from != null; i++) {
            from = from.child(tags[i]);
        }
        return from;
    }

    Element makeParent(Element from) {
        for (int i = 0; i < tags.length - 1; i++) {
            Element child = from.child(tags[i]);
            from = child == null ? from.add(new Element(tags[i])) : child;
        }
        return from;
    }

    List<Element> items(Element from) {
        if (isHere()) {
            return List.of(from);
        }
        Element parent = parent(from);
        if (parent == null || !isNumbered()) {
            return parent == null ? List.of() : parent.children(tag());
        }
        List<Element> items = new ArrayList<>();
        for (Element item = parent.child(tag(0)); item != null; item = parent.child(tag(items.size()))) {
            items.add(item);
        }
        return items;
    }

    /** Whether each item of the list has a tag of its own, such as argument0. */
    boolean isNumbered() {
        return tag().endsWith("#");
    }

    String tag(int number) {
        return tag().replace("#", Integer.toString(number));
    }

    /** The elements at this path that hold no others. Unlike {@link #items}, it searches every parent of the name. */
    List<Element> leaves(Element from) {
        List<Element> leaves = new ArrayList<>();
        collectLeaves(from, 0, leaves);
        return leaves;
    }

    private void collectLeaves(Element from, int depth, List<Element> leaves) {
        for (Element child : from.children) {
            if (!child.isNamed(tags[depth])) {
                continue;
            }
            if (depth < tags.length - 1) {
                collectLeaves(child, depth + 1, leaves);
            } else if (child.children.isEmpty()) {
                leaves.add(child);
            }
        }
    }

    /** Of a repeated tag, the first with text counts. Null if the tag is absent. */
    Element leaf(Element from) {
        List<Element> leaves = leaves(from);
        for (int i = 0; leaves.size() > 1 && i < leaves.size(); i++) {
            if (!leaves.get(i).text().isEmpty()) {
                return leaves.get(i);
            }
        }
        return leaves.isEmpty() ? null : leaves.get(0);
    }
}
