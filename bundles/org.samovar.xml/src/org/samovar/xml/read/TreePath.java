package org.samovar.xml.read;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dom4j.Branch;
import org.dom4j.Element;
import org.dom4j.Node;
import org.dom4j.QName;
import org.jaxen.BaseXPath;
import org.jaxen.JaxenException;
import org.jaxen.dom4j.DocumentNavigator;
import org.samovar.core.SamovarException;

/** An XPath 1.0 expression. A name without a prefix also finds an element of a default namespace. */
public final class TreePath {
    static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_.-]*";
    private static final String PREFIXED = NAME + "(?::" + NAME + ")?";
    private static final Pattern SIMPLE = Pattern.compile("(?:\\.\\./)*(?:" + NAME + "/)*@?" + NAME + "|\\.");

    private final String text;
    private final String[] steps;
    private final Map<String, String> variables = new HashMap<>();
    private final BaseXPath compiled;

    /** The trees give the prefixes. */
    public TreePath(String text, Trees trees) {
        this.text = text;
        steps = SIMPLE.matcher(text).matches() ? text.split("/") : null;
        try {
            compiled = steps == null ? new BaseXPath(text, new AnyDefaultNamespace()) : null;
        } catch (JaxenException e) {
            throw new SamovarException("'" + text + "' is no XPath: " + e.getMessage(), e);
        }
        if (compiled != null) {
            compiled.setNamespaceContext(trees::namespaceOf);
            compiled.setVariableContext((_, _, name) -> variables.getOrDefault(name, ""));
        }
    }

    /** The names of a path such as /a/b/c; empty for any other. */
    static List<String> namesOf(String path) {
        return path.matches("(/(\\*|" + PREFIXED + "))+")
                ? List.of(path.substring(1).split("/"))
                : List.of();
    }

    /** Whether it surely looks only at its node, what is below that, and the attributes of its ancestors. */
    static boolean isLocal(String path) {
        String bare = path.replaceAll("'[^']*'|\"[^\"]*\"", "''").replaceAll("(?:\\.\\./)+@", "@");
        return !Pattern.compile("\\.\\.|::|(^|[^\\p{L}\\p{N}_.*\\])/-])/|\\b(document|id)\\(")
                .matcher(bare)
                .find();
    }

    public void bind(String variable, String value) {
        variables.put(variable, value);
    }

    /** The text of the first match, or the value of the expression. Null if nothing matches a simple path. */
    String valueOf(Node context) {
        try {
            return steps == null
                    ? compiled.stringValueOf(context)
                    : Optional.ofNullable(first(context, 0))
                            .map(Node::getStringValue)
                            .orElse(null);
        } catch (JaxenException e) {
            throw failure(e);
        }
    }

    /** Null if nothing matches. */
    public Node first(Node context) {
        return steps == null ? all(context).stream().findFirst().orElse(null) : first(context, 0);
    }

    /** For a path that starts at the root. */
    List<Node> all(Node context) {
        try {
            List<?> found = compiled.selectNodes(context);
            return found.stream()
                    .filter(Node.class::isInstance)
                    .map(Node.class::cast)
                    .toList();
        } catch (JaxenException e) {
            throw failure(e);
        }
    }

    private SamovarException failure(JaxenException cause) {
        return new SamovarException("'" + text + "' cannot be evaluated: " + cause.getMessage(), cause);
    }

    private Node first(Node node, int step) {
        if (node == null || step == steps.length || steps[step].equals(".")) {
            return node;
        }
        if (steps[step].equals("..")) {
            return first(node.getParent(), step + 1);
        }
        if (steps[step].charAt(0) == '@') {
            return node instanceof Element element ? element.attribute(QName.get(steps[step].substring(1))) : null;
        }
        Node found = null;
        for (int i = 0; found == null && node instanceof Branch parent && i < parent.nodeCount(); i++) {
            found = parent.node(i) instanceof Element child
                            && child.getQualifiedName().equals(steps[step])
                    ? first(child, step + 1)
                    : null;
        }
        return found;
    }

    private static final class AnyDefaultNamespace extends DocumentNavigator {
        private static final long serialVersionUID = 1L;

        @Override
        public Iterator<Node> getChildAxisIterator(Object context, String localName, String prefix, String uri) {
            boolean bare = prefix == null || prefix.isEmpty();
            return (context instanceof Branch parent ? parent.content() : List.<Node>of())
                    .stream()
                            .filter(node -> node instanceof Element child
                                    && child.getName().equals(localName)
                                    && (bare
                                            ? child.getNamespacePrefix().isEmpty()
                                            : child.getNamespacePrefix().equals(prefix)
                                                    || child.getNamespaceURI().equals(uri)))
                            .iterator();
        }
    }
}
