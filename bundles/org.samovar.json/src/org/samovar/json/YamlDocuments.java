package org.samovar.json;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.samovar.engine.step.document.Document;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Makes plain values of YAML documents, after measuring what their aliases would expand to. */
final class YamlDocuments extends SafeConstructor {
    private static final int MOST_CHARACTERS = 64 << 20;
    private static final int LONGEST_WORD = 2 << 20;
    private static final int MOST_DEPTH = 200;
    private static final int MOST_REPEATED = 10_000_000;

    private final Map<Node, Size> anchored = new IdentityHashMap<>();
    private long repeated;

    private record Size(long characters, int depth) {}

    YamlDocuments() {
        super(limits());
    }

    /** The parser would fill the memory before it met its own limit, and takes quadratic time for a word. */
    static void checkLengths(Document source) throws IOException {
        if ((source.file() == null ? source.text().length() : source.file().size()) <= LONGEST_WORD) {
            return;
        }
        try (Reader in = new UnicodeReader(source.open())) {
            char[] buffer = new char[1 << 16];
            int document = 0;
            int word = 0;
            int dashes = 0;
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                for (int i = 0; i < count; i++) {
                    char next = buffer[i];
                    document = dashes == 3 && next <= ' ' ? 0 : document + 1;
                    dashes = next == '\n' || next == '\r' ? 0 : next == '-' && dashes >= 0 ? dashes + 1 : -1;
                    word = next <= ' ' || next == '"' ? 0 : word + 1;
                    if (document > MOST_CHARACTERS || word > LONGEST_WORD) {
                        throw new YAMLException(
                                word > LONGEST_WORD
                                        ? "A word is longer than the limit of " + (LONGEST_WORD >> 20) + " MB."
                                        : "A document is longer than the limit of " + (MOST_CHARACTERS >> 20) + " MB.");
                    }
                }
            }
        } catch (CharacterCodingException e) {
            throw new YAMLException(e);
        }
    }

    private static LoaderOptions limits() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MOST_CHARACTERS);
        options.setNestingDepthLimit(MOST_DEPTH);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        return options;
    }

    @Override
    public Object getData() {
        Node document = composer.getNode();
        anchored.clear();
        repeated = 0;
        measure(document, 0);
        return constructDocument(document);
    }

    private Size measure(Node node, int above) {
        Size size = anchored.get(node);
        if (above + (size == null ? 0 : size.depth) > MOST_DEPTH) {
            throw new YAMLException("Its aliases nest it more than " + MOST_DEPTH + " deep, or make it hold itself.");
        }
        if (size != null) {
            repeated += size.characters;
            if (repeated > MOST_REPEATED) {
                throw new YAMLException(
                        "Its aliases repeat more than " + MOST_REPEATED + " characters, which is the limit.");
            }
            return size;
        }
        size = new Size(node instanceof ScalarNode text ? 1 + text.getValue().length() : 1, 0);
        for (Node child : children(node)) {
            Size part = measure(child, above + 1);
            size = new Size(size.characters + part.characters, Math.max(size.depth, part.depth + 1));
        }
        if (node.getAnchor() != null) {
            anchored.put(node, size);
        }
        return size;
    }

    private static List<Node> children(Node node) {
        if (node instanceof MappingNode map) {
            return map.getValue().stream()
                    .flatMap(pair -> Stream.of(pair.getKeyNode(), pair.getValueNode()))
                    .toList();
        }
        return node instanceof SequenceNode list ? list.getValue() : List.of();
    }
}
