package org.samovar.xml.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.common.Numbering;
import org.samovar.engine.step.document.Document;
import org.samovar.engine.step.document.RawRows;

/** Turns the events of one document into the rows of {@link XmlInputStream}. */
final class XmlEvents {
    private static final Map<Integer, String> EVENTS = Map.of(
            XMLStreamConstants.START_DOCUMENT,
            "START_DOCUMENT",
            XMLStreamConstants.END_DOCUMENT,
            "END_DOCUMENT",
            XMLStreamConstants.START_ELEMENT,
            "START_ELEMENT",
            XMLStreamConstants.END_ELEMENT,
            "END_ELEMENT",
            XMLStreamConstants.ATTRIBUTE,
            "ATTRIBUTE",
            XMLStreamConstants.NAMESPACE,
            "NAMESPACE",
            XMLStreamConstants.CHARACTERS,
            "CHARACTERS",
            XMLStreamConstants.CDATA,
            "CDATA");

    private final XmlInputStream settings;
    private final List<Fact> facts;
    private final Document document;
    private final XMLStreamReader xml;
    private final RawRows rows;
    private Open open = new Open(null, 0, 0, null, "");
    private long elements;
    private long number;

    /** In the order of the fields. */
    enum Fact {
        FILE,
        ROW,
        CODE,
        EVENT,
        LINE,
        COLUMN,
        ID,
        PARENT_ID,
        LEVEL,
        PATH,
        PARENT_PATH,
        NAME,
        VALUE;

        Field field(String name, int textLength, Conversions conversions) {
            boolean isText = this == FILE || this == EVENT || compareTo(PATH) >= 0;
            return isText
                    ? Field.of(name, ValueType.STRING).withSize(textLength, -1)
                    : Numbering.field(name, conversions);
        }
    }

    private record Open(Open parent, long id, long level, String name, String path) {}

    XmlEvents(XmlInputStream settings, List<Fact> facts, Document document, XMLStreamReader xml, RawRows rows) {
        this.settings = settings;
        this.facts = facts;
        this.document = document;
        this.xml = xml;
        this.rows = rows;
    }

    static String qualified(String prefix, String name) {
        return prefix == null || prefix.isEmpty() ? name : prefix + ":" + name;
    }

    void read() throws XMLStreamException {
        add(XMLStreamConstants.START_DOCUMENT, null, null);
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                start();
            } else if (event == XMLStreamConstants.END_ELEMENT || event == XMLStreamConstants.END_DOCUMENT) {
                add(event, open.name, null);
                open = open.parent;
            } else if ((event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)
                    && facts.contains(Fact.VALUE)) {
                String text = settings.trim() ? xml.getText().strip() : xml.getText();
                if (!text.isEmpty()) {
                    add(event, open.name, text);
                }
            }
        }
    }

    private void start() {
        String name = qualified(settings.namespaces() ? xml.getPrefix() : null, xml.getLocalName());
        open = new Open(open, ++elements, open.level + 1, name, open.path + "/" + name);
        add(XMLStreamConstants.START_ELEMENT, name, null);
        for (int i = 0; settings.namespaces() && i < xml.getNamespaceCount(); i++) {
            add(XMLStreamConstants.NAMESPACE, xml.getNamespacePrefix(i), xml.getNamespaceURI(i));
        }
        // Kettle's rows come in the order of such a map, and users' transformations count on it.
        Map<QName, Integer> attributes = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(xml.getAttributeName(i), i);
        }
        for (int i : attributes.values()) {
            add(
                    XMLStreamConstants.ATTRIBUTE,
                    qualified(settings.namespaces() ? xml.getAttributePrefix(i) : null, xml.getAttributeLocalName(i)),
                    xml.getAttributeValue(i));
        }
    }

    private void add(int event, String name, String value) {
        if (++number <= settings.rowsToSkip()) {
            return;
        }
        for (int i = 0; i < facts.size(); i++) {
            Object fact = switch (facts.get(i)) {
                case FILE -> Objects.toString(document.file(), null);
                case ROW -> number;
                case CODE -> (long) event;
                case EVENT -> EVENTS.get(event);
                case LINE -> (long) xml.getLocation().getLineNumber();
                case COLUMN -> (long) xml.getLocation().getColumnNumber();
                case ID -> open.id;
                case PARENT_ID -> open.parent == null ? null : (Object) open.parent.id;
                case LEVEL -> open.level;
                case PATH -> open.path;
                case PARENT_PATH -> open.parent == null ? null : open.parent.path;
                case NAME -> name;
                case VALUE -> value;
            };
            if (fact instanceof Long) {
                rows.value(i, ValueType.INTEGER, fact);
            } else {
                rows.text(i, (String) fact);
            }
        }
        rows.endRow(number);
    }
}
