import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** A node that answers XPath, without regard to namespaces. */
record Xml(Node node) {
    static Xml read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new Xml(
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in));
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException("Cannot read " + file, e);
        }
    }

    List<Xml> all(String path) {
        try {
            NodeList found = (NodeList)
                    XPathFactory.newDefaultInstance().newXPath().evaluate(path, node, XPathConstants.NODESET);
            return IntStream.range(0, found.getLength())
                    .mapToObj(i -> new Xml(found.item(i)))
                    .toList();
        } catch (XPathExpressionException e) {
            throw new IllegalArgumentException(path, e);
        }
    }

    /** Of the first match; empty if there is none. */
    String text(String path) {
        List<Xml> found = all(path);
        return found.isEmpty() ? "" : found.getFirst().node.getTextContent().strip();
    }
}
