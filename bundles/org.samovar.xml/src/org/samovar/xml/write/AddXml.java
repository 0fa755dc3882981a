package org.samovar.xml.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Add XML",
        category = Step.Category.TRANSFORM,
        summary = "Adds a field that holds some fields as an XML element.")
@Stored({"fields/field/*=field_*", "fields/field/attributeParentName=field_attributeName"})
public record AddXml(
        @Xml("valueName") @Refers(Refers.To.NEW_FIELD) @Required @Initial("xml")
        String newField,

        @Xml("xml_repeat_element") @Initial("Row") String rootElement,
        @Initial("UTF-8") String encoding,

        @Xml("file/omitXMLheader") @Initial("Y") @Label("Leave out the XML declaration")
        boolean omitDeclaration,

        @Xml("file/omitNullValues") @Label("Leave out nulls")
        boolean omitNulls,

        @Xml("fields/field") List<Written> fields)
        implements StepLogic {
    public record Written(
            @Xml(".") Printed value,
            @Xml("attribute") @Label("Attribute") boolean isAttribute,

            @Xml("attributeParentName") @Label("Of element") @Help("One that is listed before. Blank for the root.")
            String parent,

            @Xml("nullif") String nullText) {}

    @Override
    public Plan bind(StepContext step) {
        int[] indexes = step.input()
                .indexesOf(fields.stream().map(each -> each.value.field()).toList());
        Markup.name(rootElement);
        fields.forEach(each -> Markup.name(each.value.xmlName()));
        List<Converter> printers = IntStream.range(0, indexes.length)
                .mapToObj(i -> {
                    Field source = step.input().field(indexes[i]);
                    // As in Kettle, a number without a mask is printed with grouping.
                    return step.conversions()
                            .printer(fields.get(i)
                                    .value
                                    .format(
                                            source,
                                            source.type().isNumeric()
                                                    ? "#,##0.###"
                                                    : source.format().mask()));
                })
                .toList();
        return Plan.perRow(step.input().plus(Field.of(newField, ValueType.STRING)), (batch, out) -> {
            List<BytesColumn> texts = IntStream.range(0, indexes.length)
                    .mapToObj(i -> (BytesColumn) printers.get(i).convert(batch.column(indexes[i])))
                    .toList();
            UnaryOperator<String> fitting = Markup.fitting(encoding);
            String declaration = omitDeclaration ? "" : Markup.declaration(encoding);
            BytesBuilder results = new BytesBuilder(batch.size(), 64 * batch.size());
            for (int row = 0; row < batch.size(); row++) {
                results.add(declaration + fitting.apply(print(texts, row)));
            }
            out.emit(batch.plus(results.build()));
        });
    }

    /** An element's attributes come in the order of their names, as in Kettle. */
    private record Child(String name, String text, Map<String, String> attributes) {}

    private String print(List<BytesColumn> texts, int row) {
        Child root = new Child(rootElement, "", new TreeMap<>());
        List<Child> children = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Written each = fields.get(i);
            boolean isNull = texts.get(i).length(row) == 0;
            String text = isNull ? each.nullText : texts.get(i).string(row);
            String name = each.value.xmlName();
            if (each.isAttribute && !(isNull && omitNulls)) {
                children.stream()
                        .filter(child -> child.name.equals(each.parent))
                        .findFirst()
                        .orElse(root)
                        .attributes
                        .put(name, Markup.attribute(name, text, row, each.value.field()));
            } else if (!(isNull && omitNulls)) {
                children.add(new Child(
                        name,
                        Markup.text(text, row, each.value.field()),
                        name.equals(rootElement) ? root.attributes : new TreeMap<>()));
            }
        }
        StringBuilder content = new StringBuilder();
        for (Child child : children) {
            if (child.name.equals(rootElement)) {
                content.append(child.text);
            } else {
                Markup.element(content, child.name, String.join("", child.attributes.values()), child.text);
            }
        }
        StringBuilder xml = new StringBuilder();
        Markup.element(xml, rootElement, String.join("", root.attributes.values()), content);
        return xml.toString();
    }
}
