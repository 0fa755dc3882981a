package org.samovar.model.xml;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An XML element that keeps its source text, in pieces that printed in order give the source back. */
final class Element {
    final String name;
    final List<Element> children = new ArrayList<>();

    /** White space and comments before the start tag; null leaves the white space to the printer. */
    String lead;

    String startTag;

    /** All that stands between the last child, or else the start tag, and the end tag; null as for the lead. */
    String tail = "";

    /** Empty if the start tag closes itself. */
    String endTag = "";

    /** The element of which this is a copy, or null. */
    Element original;

    Element(String name) {
        this(name, null, "<" + name + "/>");
    }

    Element(String name, String lead, String startTag) {
        this.name = name;
        this.lead = lead;
        this.startTag = startTag;
    }

    Element copy() {
        Element copy = new Element(name, lead, startTag);
        copy.tail = tail;
        copy.endTag = endTag;
        copy.original = this;
        for (Element child : children) {
            copy.children.add(child.copy());
        }
        return copy;
    }

    /** Kettle matches tags in any letter case. */
    boolean isNamed(String tag) {
        return name.equalsIgnoreCase(tag);
    }

    /** The first child of that name, or null. */
    Element child(String tag) {
        for (Element child : children) {
            if (child.isNamed(tag)) {
                return child;
            }
        }
        return null;
    }

    List<Element> children(String tag) {
        List<Element> named = new ArrayList<>();
        for (Element child : children) {
            if (child.isNamed(tag)) {
                named.add(child);
            }
        }
        return named;
    }

    String text() {
        return children.isEmpty() && tail != null ? XmlText.decode(tail) : "";
    }

    void setContent(String escaped) {
        children.clear();
        tail = escaped;
        if (!escaped.isEmpty()) {
            open();
        } else if (!endTag.isEmpty()) {
            startTag = startTag.substring(0, startTag.length() - 1) + "/>";
            endTag = "";
        }
    }

    Element add(Element child) {
        add(children.size(), child);
        return child;
    }

    void add(int index, Element child) {
        if (children.isEmpty() && "".equals(tail)) {
            tail = null;
        }
        open();
        children.add(index, child);
    }

    /** Comments before the child stay where they are. */
    void remove(Element child) {
        int index = children.indexOf(child);
        children.remove(index);
        if (child.lead == null || child.lead.isBlank()) {
            return;
        }
        String comments = child.lead.stripTrailing();
        String space = child.lead.substring(comments.length());
        if (index < children.size()) {
            Element next = children.get(index);
            next.lead = comments + (next.lead == null ? space : next.lead);
        } else {
            tail = comments + (tail == null ? space : tail);
        }
    }

    /** Makes these the children of that tag. Those that stay take each other's places; other tags do not move. */
    void replaceChildren(String tag, List<Element> items) {
        List<Element> old = children(tag);
        int next = old.isEmpty() ? children.size() : children.indexOf(old.get(0));
        Set<Element> kept = new HashSet<>(items);
        kept.retainAll(new HashSet<>(old));
        for (Element child : old) {
            if (!kept.contains(child)) {
                remove(child);
            }
        }
        for (Element item : items) {
            if (kept.contains(item)) {
                while (!children.get(next).isNamed(tag)) {
                    next++;
                }
                children.set(next++, item);
            } else {
                add(next++, item);
            }
        }
    }

    /** Has the printer indent this element anew, as it must after a move to another depth. */
    void forgetIndentation() {
        lead = null;
        if (!children.isEmpty() && tail.isBlank()) {
            tail = null;
        }
        for (Element child : children) {
            if (child.lead.isBlank()) {
                child.forgetIndentation();
            }
        }
    }

    private void open() {
        if (endTag.isEmpty()) {
            startTag = startTag.substring(0, startTag.length() - 2).stripTrailing() + ">";
            endTag = "</" + name + ">";
        }
    }
}
