package org.samovar.xml.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.samovar.core.file.Location;
import org.samovar.core.xml.XmlStreams;
import org.samovar.engine.step.document.Document;

/**
 * What the start of a document holds.
 *
 * @param elements the paths of those with attributes or children
 * @param samples the texts below the loop's elements, by their paths from there
 */
record Outline(List<String> elements, Map<String, List<String>> samples) {
    private static final int MOST_EVENTS = 200_000;

    static Outline of(Location file, String loopPath) throws IOException {
        String loop = LoopReader.absolute(loopPath) + "/";
        Set<String> elements = new LinkedHashSet<>();
        Map<String, List<String>> samples = new LinkedHashMap<>();
        BiConsumer<String, String> note = (path, text) -> {
            elements.add(path.substring(0, path.lastIndexOf('/')));
            if ((path + "/").startsWith(loop)) {
                samples.computeIfAbsent(
                                path.length() < loop.length() ? "." : path.substring(loop.length()),
                                _ -> new ArrayList<>())
                        .add(text);
            }
        };
        Trees.stream(new XmlStreams(), Document.of(file), "", xml -> walk(xml, note));
        elements.remove("");
        if (!loopPath.isEmpty() && samples.isEmpty()) {
            throw new IOException("No element of " + file + " is at " + loopPath
                    + ". Fields are found only for a plain path, such as "
                    + String.join(" or ", elements.stream().limit(3).toList()) + ".");
        }
        return new Outline(List.copyOf(elements), samples);
    }

    private static void walk(XMLStreamReader xml, BiConsumer<String, String> note) throws XMLStreamException {
        String path = "";
        StringBuilder leafText = null;
        for (int count = 0; count < MOST_EVENTS && xml.hasNext(); count++) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                path += "/" + XmlEvents.qualified(xml.getPrefix(), xml.getLocalName());
                leafText = new StringBuilder();
                for (int i = 0; i < xml.getAttributeCount(); i++) {
                    note.accept(
                            path + "/@" + XmlEvents.qualified(xml.getAttributePrefix(i), xml.getAttributeLocalName(i)),
                            xml.getAttributeValue(i));
                }
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                if (leafText != null) {
                    note.accept(path, leafText.toString());
                }
                leafText = null;
                path = path.substring(0, path.lastIndexOf('/'));
            } else if (leafText != null
                    && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                leafText.append(xml.getText());
            }
        }
    }
}
