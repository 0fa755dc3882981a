package org.samovar.xml.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dom4j.Node;
import org.samovar.core.file.FileAccess;
import org.samovar.engine.step.document.Document;
import org.samovar.engine.step.document.DocumentInput;
import org.samovar.engine.step.document.RawRows;
import org.samovar.xml.Schemas;

/** One run's parser of {@link GetXmlData}. It streams if the loop is a plain path and no field looks beyond its node. */
final class LoopReader implements DocumentInput.Parser {
    private final Trees trees = new Trees();
    private final GetXmlData.Content content;
    private final List<GetXmlData.XmlField> fields;
    private final FileAccess files;
    private final List<TreePath> paths = new ArrayList<>();
    private final TreePath loop;
    private final List<String> pruned;
    private final boolean streams;
    private final boolean prunesAtLoop;
    private long number;

    LoopReader(GetXmlData.Content content, List<GetXmlData.XmlField> fields, FileAccess files) {
        this.content = content;
        this.fields = fields;
        this.files = files;
        fields.forEach(
                field -> paths.add(new TreePath(withVariables(field.fullPath().strip()), trees)));
        List<String> loopNames = TreePath.namesOf(absolute(content.loopPath()));
        streams = !loopNames.isEmpty()
                && fields.stream().map(GetXmlData.XmlField::fullPath).allMatch(TreePath::isLocal);
        pruned = streams ? loopNames : TreePath.namesOf(absolute(content.prunePath()));
        prunesAtLoop = pruned.equals(loopNames);
        loop = streams ? null : new TreePath(absolute(content.loopPath()), trees);
    }

    static String absolute(String path) {
        return path.strip().startsWith("/") ? path.strip() : "/" + path.strip();
    }

    /** A token becomes a variable, so that a value with a quote stays a value. */
    private String withVariables(String path) {
        String result = path;
        for (int i = 0; content.useTokens() && i < fields.size(); i++) {
            result = result.replace("@_" + fields.get(i).value().definition().name() + "-", "$field" + i + " ");
        }
        return result;
    }

    @Override
    public void read(Document document, RawRows rows) throws IOException {
        if (content.validate()) {
            Schemas.validateByOwn(document, files);
        }
        number = 0;
        org.dom4j.Document tree = trees.parse(
                document,
                new Trees.Pruning(
                        pruned,
                        !streams,
                        !content.ignoreComments(),
                        element -> (prunesAtLoop ? List.<Node>of(element) : loop.all(element.getDocument()))
                                .forEach(node -> addRow(node, rows))));
        if (pruned.isEmpty()) {
            loop.all(tree).forEach(node -> addRow(node, rows));
        }
    }

    private void addRow(Node node, RawRows rows) {
        for (int i = 0; i < paths.size(); i++) {
            String text = fields.get(i).take() == GetXmlData.Take.ITS_XML
                    ? Optional.ofNullable(paths.get(i).first(node))
                            .map(Node::asXML)
                            .orElse(null)
                    : paths.get(i).valueOf(node);
            rows.text(i, text);
            for (int later = i + 1; content.useTokens() && later < paths.size(); later++) {
                paths.get(later).bind("field" + i, Objects.toString(text, ""));
            }
        }
        rows.endRow(++number);
    }
}
