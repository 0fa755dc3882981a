package org.samovar.transform;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.PlainText;
import org.samovar.engine.step.common.TextIndex;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(
        name = "Value mapper",
        category = Step.Category.TRANSFORM,
        summary = "Replaces a field's values by those of a list, in place or in a new field.")
public record ValueMapper(
        @Refers(Refers.To.INPUT_FIELD) String fieldToUse,

        @Refers(Refers.To.NEW_FIELD) @Help("Blank to change the field itself.")
        String targetField,

        @Label("Default upon non-matching") String nonMatchDefault,
        @Xml("fields/field") List<Mapping> mappings)
        implements StepLogic {

    /** An empty source stands for null and the empty string; an empty target gives null. */
    public record Mapping(String sourceValue, String targetValue) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        Conversions conversions = step.conversions();
        int index = input.indexOf(fieldToUse);
        Field source = input.field(index).parsed();
        Table table = new Table(this, PlainText.of(source, conversions));
        if (!targetField.isEmpty()) {
            Field target = conversions.newField(targetField, ValueType.STRING).withSize(longestTarget(), -1);
            return Plan.perRow(input.plus(target), (batch, out) -> {
                int[] positions = table.positions(batch.column(index));
                out.emit(batch.plus(table.targets.gather(positions, positions.length)));
            });
        }
        Converter parser = conversions.converter(Field.of(source.name(), ValueType.STRING), source.type());
        return Plan.perRow(input.with(index, source), (batch, out) -> {
            Column values = batch.column(index);
            int[] positions = table.positions(values);
            Column mapped = parser.convert(table.targets.gather(positions, positions.length));
            out.emit(batch.with(index, keepUnmatched(values, positions, mapped)));
        });
    }

    private int longestTarget() {
        int longest = nonMatchDefault.length();
        for (Mapping mapping : mappings) {
            longest = Math.max(longest, mapping.targetValue().length());
        }
        return longest == 0 ? -1 : longest;
    }

    private static Column keepUnmatched(Column values, int[] positions, Column mapped) {
        int matched = 0;
        while (matched < positions.length && positions[matched] != TextIndex.ABSENT) {
            matched++;
        }
        if (matched == positions.length) {
            return mapped;
        }
        ColumnBuilder merged = ColumnBuilder.of(values.storage(), positions.length);
        for (int row = 0; row < positions.length; row++) {
            merged.addFrom(positions[row] == TextIndex.ABSENT ? values : mapped, row);
        }
        return merged.build();
    }

    /** The targets in one column, with the default as the last, and the way from a value to its target's position. */
    private static final class Table {
        private final Converter text;
        private final TextIndex sources;
        private final Column targets;
        private final int forOthers;

        Table(ValueMapper settings, Converter text) {
            this.text = text;
            List<String> sourceValues = new ArrayList<>();
            BytesBuilder targetValues = new BytesBuilder(settings.mappings.size() + 1, 0);
            for (Mapping mapping : settings.mappings) {
                sourceValues.add(mapping.sourceValue());
                targetValues.add(mapping.targetValue().isEmpty() ? null : mapping.targetValue());
            }
            targetValues.add(settings.nonMatchDefault);
            sources = new TextIndex(sourceValues);
            targets = targetValues.build();
            forOthers = settings.nonMatchDefault.isEmpty() ? TextIndex.ABSENT : sourceValues.size();
            if (sourceValues.indexOf("") != sourceValues.lastIndexOf("")) {
                throw new SamovarException("Only one mapping may have an empty source value.");
            }
        }

        int[] positions(Column values) {
            BytesColumn texts = (BytesColumn) text.convert(values);
            int[] positions = new int[values.size()];
            for (int row = 0; row < positions.length; row++) {
                int found = sources.find(texts, row);
                positions[row] = found != TextIndex.ABSENT || texts.length(row) == 0 ? found : forOthers;
            }
            return positions;
        }
    }
}
