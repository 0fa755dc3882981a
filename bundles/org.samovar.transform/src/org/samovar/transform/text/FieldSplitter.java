package org.samovar.transform.text;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Split fields",
        category = Step.Category.TRANSFORM,
        summary = "Replaces a text field by one field for each of its parts.")
@Stored("fields/field/*=field_*")
public record FieldSplitter(
        @Xml("splitfield") @Refers(Refers.To.INPUT_FIELD) String field,
        @Expand @Initial(",") String delimiter,

        @Expand @Help("A delimiter between two of these does not split.")
        String enclosure,

        @Xml("fields/field") List<Part> fields)
        implements StepLogic {
    public record Part(
            @Xml(".") PartField value,

            @Label("ID") @Help("If the first field has one, each takes the part that starts with its own.")
            String id,

            @Xml("idrem") @Label("Remove the ID") boolean removeId) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int index = input.indexOf(field);
        Converter text = TextChange.textOf(step, index);
        List<Converter> readers = fields.stream()
                .map(part -> part.value.reader(step.conversions()))
                .toList();
        int[] others = IntStream.of(input.positions()).filter(i -> i != index).toArray();
        Schema appended = input.project(others)
                .plus(fields.stream()
                        .map(part -> part.value.field(step.conversions()))
                        .toList());
        int[] order = Stream.of(
                        IntStream.range(0, index),
                        IntStream.range(others.length, appended.size()),
                        IntStream.range(index, others.length))
                .flatMapToInt(each -> each)
                .toArray();
        Splitter splitter = new Splitter(
                delimiter,
                enclosure,
                "true".equalsIgnoreCase(step.variables().get("KETTLE_SPLIT_FIELDS_REMOVE_ENCLOSURE")));
        return Plan.perRow(appended.project(order), (batch, out) -> {
            Splitter.Parts parts = splitter.split((BytesColumn) text.convert(batch.column(index)));
            Batch result = batch.project(others);
            for (int i = 0; i < fields.size(); i++) {
                Part part = fields.get(i);
                result = result.plus(readers.get(i)
                        .convert(
                                fields.get(0).id.isEmpty() ? parts.at(i) : parts.startingWith(part.id, part.removeId)));
            }
            out.emit(result.project(order));
        });
    }
}
