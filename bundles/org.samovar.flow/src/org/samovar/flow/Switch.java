package org.samovar.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.Literals;
import org.samovar.engine.step.common.ValueSet;

/** The cases of a {@link SwitchCase}, bound to its field. */
final class Switch {
    private final List<String> steps = new ArrayList<>();
    /** For each distinct case, its text and its positions in the steps. */
    private final List<String> texts = new ArrayList<>();

    private final List<List<Integer>> targets = new ArrayList<>();
    private final List<Integer> otherwise = new ArrayList<>();
    private final Converter converter;
    private final ValueSet values;
    private final boolean contains;

    Switch(SwitchCase settings, Field subject, StepContext step) {
        Conversions conversions = step.conversions();
        contains = settings.contains();
        Field compared = Field.of(
                        subject.name(),
                        contains || settings.type() == ValueType.NONE ? ValueType.STRING : settings.type())
                .withFormat(Format.DEFAULT
                        .withMask(settings.mask())
                        .withSymbols(settings.decimalSymbol(), settings.groupingSymbol(), ""));
        converter = conversions.converter(subject, compared.type());
        values = new ValueSet(compared, conversions);
        for (SwitchCase.Case each : settings.cases()) {
            String text = each.value().isBlank() ? null : each.value();
            int number = values.add(Literals.parser(compared, conversions)
                    .convert(Column.of(ValueType.STRING, new Object[] {text})))[0];
            if (number == targets.size()) {
                texts.add(text);
                targets.add(new ArrayList<>());
            }
            add(each.targetStep(), targets.get(number));
        }
        if (step.hasHopTo(settings.defaultTargetStep())) {
            add(settings.defaultTargetStep(), otherwise);
        }
    }

    private void add(String step, List<Integer> positions) {
        if (!steps.contains(step)) {
            steps.add(step);
        }
        if (!positions.contains(steps.indexOf(step))) {
            positions.add(steps.indexOf(step));
        }
    }

    /** A row that has several targets is repeated. */
    void send(Batch batch, Column subject, Output out) {
        int[] found = find(converter.convert(subject));
        IntStream.Builder rows = IntStream.builder();
        IntStream.Builder choices = IntStream.builder();
        for (int row = 0; row < found.length; row++) {
            for (int target : found[row] == ValueSet.ABSENT ? otherwise : targets.get(found[row])) {
                rows.add(row);
                choices.add(target);
            }
        }
        int[] sent = rows.build().toArray();
        out.route(batch.select(sent, sent.length), choices.build().toArray(), steps);
    }

    private int[] find(Column subject) {
        int[] found = values.find(subject);
        for (int row = 0; contains && row < found.length; row++) {
            String text = ((BytesColumn) subject).string(row);
            for (int i = texts.size() - 1; i >= 0 && text != null; i--) {
                found[row] = texts.get(i) != null && text.contains(texts.get(i)) ? i : found[row];
            }
        }
        return found;
    }
}
