package org.samovar.transform.lookup;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Fuzzy match",
        category = Step.Category.LOOKUP,
        summary = "Finds the value of another step that looks or sounds most like a field's.")
@Stored({"from=lookup_from_step", "lookup/value/*=return_value_*"})
public record FuzzyMatch(
        @Xml("from") @Refers(Refers.To.INFO_STEP) String lookupStep,

        @Xml("lookupfield") @Expand @Refers(Refers.To.INFO_FIELD) @Required
        String lookupField,

        @Xml("mainstreamfield") @Expand @Refers(Refers.To.INPUT_FIELD) @Required
        String field,

        @Lenient Likeness algorithm,

        @Xml("caseSensitive") @AppliesIf("algorithm=LEVENSHTEIN|DAMERAU_LEVENSHTEIN")
        boolean caseSensitive,

        @Xml("minimalValue") @Expand @Initial("0") @Label("Least distance or similarity")
        String least,

        @Xml("maximalValue") @Expand @Initial("1") @Label("Most distance or similarity")
        String most,

        @Xml("closervalue") @Initial("Y") @Label("Only the closest match")
        boolean closest,

        @Expand @Initial(",") @AppliesIf("!closest") @Label("Separator between matches")
        String separator,

        @Xml("outputmatchfield") @Expand @Refers(Refers.To.NEW_FIELD) @Required @Initial("match")
        String matchField,

        @Xml("outputvaluefield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("measure value") @AppliesIf("closest")
        String measureField,

        @Xml("lookup/value") @Label("More fields of the match")
        List<Fetched> values)
        implements StepLogic {
    public record Fetched(
            @Refers(Refers.To.INFO_FIELD) String name,

            @Refers(value = Refers.To.NEW_FIELD, renames = "name")
            String rename) {}

    @Override
    public Plan bind(StepContext step) {
        Schema lookup = step.input(lookupStep);
        int index = step.input().indexOf(field);
        int keyIndex = lookup.indexOf(lookupField);
        List<Fetched> wanted = closest || algorithm.isSound() ? values : List.of();
        int[] fetched = lookup.indexesOf(wanted.stream().map(Fetched::name).toList());
        boolean measures = closest && !measureField.isEmpty();
        Schema output = step.input().plus(Field.of(matchField, ValueType.STRING));
        output = measures ? output.plus(step.conversions().newField(measureField, algorithm.type())) : output;
        output = output.plus(IntStream.range(0, fetched.length)
                .mapToObj(i -> lookup.field(fetched[i])
                        .withName(wanted.get(i).rename.isEmpty() ? wanted.get(i).name : wanted.get(i).rename))
                .toList());
        Converter text = step.conversions().converter(step.input().field(index), ValueType.STRING);
        Converter keyText = step.conversions().converter(lookup.field(keyIndex), ValueType.STRING);
        return Plan.perRowAfter(output, run -> {
            BatchBuilder all = run.workspace().batchBuilder(lookup.project(fetched));
            List<String> keys = new ArrayList<>();
            Input input = run.infoInput(lookupStep);
            for (Batch rows = input.next(); rows != null; rows = input.next()) {
                BytesColumn texts = (BytesColumn) keyText.convert(rows.column(keyIndex));
                IntStream.range(0, rows.size()).forEach(row -> keys.add(texts.isNull(row) ? "" : texts.string(row)));
                all.addRows(rows.project(fetched), 0, rows.size());
            }
            Batch table = all.take();
            Candidates candidates = new Candidates(this, keys, run.workspace());
            return (batch, out) -> {
                Rejects rejects = new Rejects("FuzzyMatch001");
                BytesColumn texts = (BytesColumn) text.convert(batch.column(index, rejects));
                List<Candidates.Match> matches = IntStream.range(0, batch.size())
                        .mapToObj(row -> candidates.find(texts.string(row)))
                        .toList();
                Batch result = batch.plus(Column.of(
                        ValueType.STRING,
                        matches.stream().map(Candidates.Match::text).toArray()));
                result = measures
                        ? result.plus(Column.of(
                                algorithm.type(),
                                matches.stream().map(Candidates.Match::measure).toArray()))
                        : result;
                out.emit(
                        batch,
                        result.plus(table.select(
                                matches.stream().mapToInt(Candidates.Match::row).toArray(), batch.size())),
                        rejects);
            };
        });
    }
}
