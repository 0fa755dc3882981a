package org.samovar.xml.write;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dom4j.Element;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.RowCursor;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.document.Document;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;
import org.samovar.xml.read.TreePath;
import org.samovar.xml.read.Trees;

@Step(
        name = "XML join",
        category = Step.Category.JOIN,
        summary = "Puts the XML of each row of one step into the document of another step's first row.")
public record XmlJoin(
        @Xml("targetXMLstep") @Refers(Refers.To.INFO_STEP) @Label("Step with the document")
        String targetStep,

        @Xml("targetXMLfield") @Refers(value = Refers.To.INFO_FIELD, of = "targetStep") @Label("Its field")
        String targetField,

        @Xml("sourceXMLstep") @Refers(Refers.To.INFO_STEP) @Label("Step with the parts")
        String sourceStep,

        @Xml("sourceXMLfield") @Refers(value = Refers.To.INFO_FIELD, of = "sourceStep") @Label("Their field")
        String sourceField,

        @Xml("targetXPath") @Required @Label("XPath of their parent")
        String path,

        @Xml("complexJoin") @Label("A ? in it stands for a field of each part's row")
        boolean byField,

        @Xml("joinCompareField")
        @Refers(value = Refers.To.INFO_FIELD, of = "sourceStep")
        @AppliesIf("byField")
        @Label("That field")
        String keyField,

        @Xml("valueXMLfield") @Refers(Refers.To.NEW_FIELD) @Required @Initial("xml")
        String newField,

        @Initial("UTF-8") String encoding,

        @Xml("omitXMLHeader") @Label("Leave out the XML declaration")
        boolean omitDeclaration,

        @Xml("omitNullValues") @Label("Remove empty elements")
        boolean removeEmpty)
        implements StepLogic {
    private static final String COMPARED = "'\\?'|\"\\?\"|(?<=[=<>]) *\\?";

    @Override
    public Plan bind(StepContext step) {
        Schema target = step.input(targetStep);
        Schema source = step.input(sourceStep);
        int documentAt = target.indexOf(targetField);
        int partAt = source.indexOf(sourceField);
        int keyAt = byField ? source.indexOf(keyField) : partAt;
        return Plan.pulling(target.plus(Field.of(newField, ValueType.STRING)), (run, out) -> {
            Batch first = run.infoInput(targetStep).next();
            if (first == null) {
                return;
            }
            Trees trees = new Trees();
            org.dom4j.Document document =
                    trees.parse(new Document(null, new Row(target, first, 0).text(documentAt, step.conversions())));
            // A ? that is compared stays a value, whatever it holds. Any other is a piece of the path.
            String pattern = byField ? path.replaceAll(COMPARED, "\\$key") : path;
            Map<String, TreePath> paths = new HashMap<>();
            Map<String, Element> parents = new HashMap<>();
            Trees parts = new Trees();
            for (RowCursor rows = run.infoInput(sourceStep).rows(); rows.next(); ) {
                Element parent = parents.computeIfAbsent(
                        byField ? String.valueOf(rows.get(keyAt)) : "",
                        key -> parent(
                                document,
                                paths.computeIfAbsent(
                                        byField ? pattern.replace("?", key) : pattern,
                                        text -> new TreePath(text, trees)),
                                key));
                parent.add(parts.parse(new Document(null, Objects.toString(rows.get(partAt), "")))
                        .getRootElement()
                        .detach());
            }
            if (removeEmpty) {
                removeEmpty(document.getRootElement());
            }
            String xml = (omitDeclaration ? "" : Markup.declaration(encoding))
                    + Markup.fitting(encoding).apply(document.getRootElement().asXML());
            out.emit(first.slice(0, 1).plus(Column.of(ValueType.STRING, xml)));
            if (first.size() > 1 || run.infoInput(targetStep).next() != null) {
                run.log().warn("only the first row of '" + targetStep + "' is used.");
            }
        });
    }

    private Element parent(org.dom4j.Document document, TreePath parentPath, String key) {
        parentPath.bind("key", key);
        if (parentPath.first(document) instanceof Element element) {
            return element;
        }
        throw new SamovarException("The document has no element at " + path + (byField ? " for '" + key + "'." : "."));
    }

    private static void removeEmpty(Element element) {
        List.copyOf(element.elements()).forEach(XmlJoin::removeEmpty);
        if (element.attributeCount() == 0 && element.nodeCount() == 0 && !element.isRootElement()) {
            element.detach();
        }
    }
}
