package org.samovar.transform.reshape;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.Columns;
import org.samovar.core.column.Converter;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(name = "Row normaliser", category = Step.Category.TRANSFORM, summary = "Turns columns into rows.")
@Stored("fields/field/*=field_*")
public record Normaliser(
        @Xml("typefield")
        @Refers(Refers.To.NEW_FIELD)
        @Initial("type")
        @Help("It tells which of a row's columns a new row came from.")
        String typeField,

        @Xml("fields/field") List<Move> fields)
        implements StepLogic {
    public record Move(
            @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field,
            @Xml("value") String type,
            @Xml("norm") @Refers(Refers.To.NEW_FIELD) String newField) {}

    /** A new field, and how each type's rows get their values. */
    private record Target(Field field, List<Function<Batch, Column>> sources) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        List<String> types = fields.stream().map(Move::type).distinct().toList();
        List<Target> targets = fields.stream()
                .map(Move::newField)
                .distinct()
                .map(name -> target(name, types, step))
                .toList();
        Set<Integer> moved =
                fields.stream().map(move -> input.indexOf(move.field)).collect(Collectors.toSet());
        // As in Kettle, a new field gets a suffix even if its name is only that of a moved one.
        Schema all = input.plus(Field.of(typeField, ValueType.STRING)
                        .withSize(types.stream().mapToInt(String::length).max().orElse(0), -1))
                .plus(targets.stream().map(Target::field).toList());
        int[] kept =
                IntStream.of(all.positions()).filter(i -> !moved.contains(i)).toArray();
        Column names = Column.of(ValueType.STRING, types.toArray());
        return Plan.perRow(all.project(kept), (whole, out) -> {
            int each = Math.max(1, Output.SLICE_ROWS / Math.max(1, types.size()));
            for (int from = 0; from < whole.size(); from += each) {
                Batch batch = whole.slice(from, Math.min(whole.size(), from + each));
                int size = batch.size() * types.size();
                Batch result = batch.select(
                                IntStream.range(0, size)
                                        .map(i -> i / types.size())
                                        .toArray(),
                                size)
                        .plus(names.gather(
                                IntStream.range(0, size)
                                        .map(i -> i % types.size())
                                        .toArray(),
                                size));
                for (Target target : targets) {
                    result = result.plus(Columns.interleave(target.sources.stream()
                            .map(source -> source.apply(batch))
                            .toList()));
                }
                out.emit(result.project(kept));
            }
        });
    }

    private Target target(String name, List<String> types, StepContext step) {
        Schema input = step.input();
        List<Move> moves =
                fields.stream().filter(move -> move.newField.equals(name)).toList();
        Field field = moves.stream()
                .map(move -> input.field(input.indexOf(move.field)).parsed())
                .reduce((a, b) -> holding(a, b, name))
                .orElseThrow()
                .withName(name);
        List<Function<Batch, Column>> sources = new ArrayList<>();
        for (String type : types) {
            int[] indexes = moves.stream()
                    .filter(move -> move.type.equals(type))
                    .mapToInt(move -> input.indexOf(move.field))
                    .toArray();
            if (indexes.length > 1) {
                throw new SamovarException(
                        "Several fields are to fill '" + name + "' in the rows of the type '" + type + "'.");
            }
            if (indexes.length == 0) {
                sources.add(batch -> Column.constant(field.type(), null, batch.size()));
            } else {
                Field source = input.field(indexes[0]);
                Converter converter = source.type() == field.type()
                        ? (values, _) -> values
                        : step.conversions().converter(source, field.type());
                sources.add(batch -> converter.convert(batch.column(indexes[0])));
            }
        }
        return new Target(field, sources);
    }

    /** The one of two fields that can hold the values of both. */
    private static Field holding(Field first, Field other, String name) {
        List<ValueType> byWidth = List.of(ValueType.INTEGER, ValueType.NUMBER, ValueType.BIG_NUMBER, ValueType.STRING);
        if (first.type() == other.type() || first.type() == ValueType.STRING) {
            return first;
        }
        if (!first.type().isNumeric() || !byWidth.contains(other.type())) {
            throw new SamovarException("'" + name + "' cannot hold both the " + first.type() + " '" + first.name()
                    + "' and the " + other.type() + " '" + other.name() + "'.");
        }
        return byWidth.indexOf(first.type()) > byWidth.indexOf(other.type()) ? first : other;
    }
}
