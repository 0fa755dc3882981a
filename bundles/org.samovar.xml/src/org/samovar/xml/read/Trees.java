package org.samovar.xml.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.dom4j.Branch;
import org.dom4j.DocumentFactory;
import org.dom4j.Element;
import org.dom4j.Namespace;
import org.dom4j.QName;
import org.samovar.core.xml.XmlStreams;
import org.samovar.engine.step.document.Document;

/** Builds a document's tree, and can hand over and drop each element at one path as it ends. */
public final class Trees {
    private final XmlStreams streams = new XmlStreams();
    private final DocumentFactory factory = DocumentFactory.getInstance();
    private final Map<String, QName> names = new HashMap<>();
    private final Map<String, String> prefixes = new HashMap<>();

    /**
     * How a large document is kept small.
     *
     * @param path the names from the root down, or * for any; empty to keep all
     * @param keepsOthers whether elements beside that path stay in the tree
     */
    record Pruning(List<String> path, boolean keepsOthers, boolean keepsComments, Consumer<Element> visitor) {}

    public org.dom4j.Document parse(Document source) throws IOException {
        return parse(source, new Pruning(List.of(), true, true, null));
    }

    org.dom4j.Document parse(Document source, Pruning pruning) throws IOException {
        org.dom4j.Document tree = factory.createDocument();
        prefixes.clear();
        stream(streams, source, "", xml -> build(xml, tree, pruning));
        return tree;
    }

    static void stream(XmlStreams streams, Document source, String encoding, XmlStreams.Reading reading)
            throws IOException {
        if (source.file() == null) {
            streams.read(source.text(), source, reading);
            return;
        }
        try (InputStream in = source.open()) {
            streams.read(in, encoding, source, reading);
        }
    }

    /** The namespace of a prefix that the latest document has declared so far, or else one that nothing has. */
    String namespaceOf(String prefix) {
        return prefix.equals("xml") ? XMLConstants.XML_NS_URI : prefixes.getOrDefault(prefix, "undeclared:" + prefix);
    }

    private void build(XMLStreamReader xml, org.dom4j.Document tree, Pruning pruning) throws XMLStreamException {
        Branch open = tree;
        int depth = 0;
        int onPath = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            boolean inside = pruning.keepsOthers || onPath == pruning.path.size();
            if (event == XMLStreamConstants.START_ELEMENT) {
                QName name = name(xml.getPrefix(), xml.getLocalName(), xml.getNamespaceURI());
                boolean follows = onPath == depth
                        && depth < pruning.path.size()
                        && List.of("*", name.getQualifiedName()).contains(pruning.path.get(depth));
                if (follows || inside) {
                    open = start(xml, open.addElement(name));
                    depth++;
                    onPath += follows ? 1 : 0;
                } else {
                    skip(xml);
                }
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                Element ended = (Element) open;
                open = ended.getParent() == null ? tree : ended.getParent();
                if (onPath == depth--) {
                    leave(ended, onPath-- == pruning.path.size(), pruning);
                }
            } else if (inside && open instanceof Element element) {
                addContent(xml, element, pruning, onPath == depth && depth == pruning.path.size() - 1);
            }
        }
    }

    private static void leave(Element element, boolean isTarget, Pruning pruning) {
        if (isTarget) {
            pruning.visitor.accept(element);
        }
        if (isTarget || !pruning.keepsOthers) {
            element.detach();
        }
    }

    private static void skip(XMLStreamReader xml) throws XMLStreamException {
        for (int open = 1; open > 0; ) {
            int event = xml.next();
            open += event == XMLStreamConstants.START_ELEMENT ? 1 : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
        }
    }

    private Element start(XMLStreamReader xml, Element element) {
        for (int i = 0; i < xml.getNamespaceCount(); i++) {
            String prefix = Objects.toString(xml.getNamespacePrefix(i), "");
            prefixes.put(prefix, xml.getNamespaceURI(i));
            element.add(Namespace.get(prefix, Objects.toString(xml.getNamespaceURI(i), "")));
        }
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            element.addAttribute(
                    name(xml.getAttributePrefix(i), xml.getAttributeLocalName(i), xml.getAttributeNamespace(i)),
                    xml.getAttributeValue(i));
        }
        return element;
    }

    /** The white space between dropped elements would pile up. */
    private static void addContent(XMLStreamReader xml, Element element, Pruning pruning, boolean amongDropped) {
        int event = xml.getEventType();
        if (event == XMLStreamConstants.CHARACTERS && !(amongDropped && xml.isWhiteSpace())) {
            element.addText(xml.getText());
        } else if (event == XMLStreamConstants.CDATA) {
            element.addCDATA(xml.getText());
        } else if (event == XMLStreamConstants.COMMENT && pruning.keepsComments && !amongDropped) {
            element.addComment(xml.getText());
        } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
            element.addProcessingInstruction(xml.getPITarget(), xml.getPIData());
        }
    }

    private QName name(String typedPrefix, String local, String typedUri) {
        String prefix = typedPrefix == null ? "" : typedPrefix;
        String uri = typedUri == null ? "" : typedUri;
        QName name = names.get(local);
        if (name == null
                || !name.getNamespacePrefix().equals(prefix)
                || !name.getNamespaceURI().equals(uri)) {
            name = new QName(local, Namespace.get(prefix, uri));
            names.put(local, name);
        }
        return name;
    }
}
