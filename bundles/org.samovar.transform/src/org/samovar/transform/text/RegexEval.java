package org.samovar.transform.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.Patterns;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Replacing;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Regex evaluation",
        category = Step.Category.TRANSFORM,
        summary = "Tests whether a whole value matches a regular expression, and makes fields of its groups.")
@Stored("fields/field/*=field_*")
public record RegexEval(
        @Xml("matcher") @Refers(Refers.To.INPUT_FIELD) String field,

        @Xml("script") @Shown(Shown.As.LINES) @Label("Regular expression")
        String expression,

        @Xml("usevar") @Label("Replace variables in it") boolean replaceVariables,

        @Xml("resultfieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("result")
        String resultField,

        @Xml("allowcapturegroups") @Label("Make a field of each group")
        boolean capture,

        @Xml("replacefields") @Label("Replace fields of the same names") @Replacing
        boolean replaceFields,

        @Xml("fields/field") @AppliesIf("capture") List<PartField> groups,
        @Xml(".") Flags options)
        implements StepLogic {
    /** Those of {@link Pattern}. */
    public record Flags(
            @Xml("caseinsensitive") boolean ignoreCase,

            @Xml("unicode") @Label("Letter case follows Unicode")
            boolean unicodeCase,

            @Xml("dotall") @Label("A dot matches line ends too")
            boolean dotAll,

            @Label("^ and $ match at each line") boolean multiline,
            @Label("Only a line feed ends a line") boolean unix,
            @Label("Allow white space and comments") boolean comment,

            @Xml("canoneq") @Label("Accents match in either Unicode form")
            boolean canonical) {
        private int bits() {
            return (ignoreCase ? Pattern.CASE_INSENSITIVE : 0)
                    | (unicodeCase ? Pattern.UNICODE_CASE : 0)
                    | (dotAll ? Pattern.DOTALL : 0)
                    | (multiline ? Pattern.MULTILINE : 0)
                    | (unix ? Pattern.UNIX_LINES : 0)
                    | (comment ? Pattern.COMMENTS : 0)
                    | (canonical ? Pattern.CANON_EQ : 0);
        }
    }

    /** Where a group goes. If it replaces a field, that field's text stands in for a group that took no part. */
    private record Capture(int group, int replaced, Converter oldText, Converter reader) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int index = input.indexOf(field);
        Converter text = step.conversions().converter(input.field(index), ValueType.STRING);
        Pattern pattern =
                Patterns.compile(replaceVariables ? step.variables().expand(expression) : expression, options.bits());
        int groupCount = pattern.matcher("").groupCount();
        if (capture && groupCount != groups.size()) {
            throw new SamovarException(
                    "The expression has " + groupCount + " groups, but " + groups.size() + " fields are listed.");
        }
        int resultAt = placeOf(resultField, input);
        Schema output = resultField.isEmpty() ? input : put(input, resultAt, Field.of(resultField, ValueType.BOOLEAN));
        List<Capture> captures = new ArrayList<>();
        for (int i = 0; capture && i < groups.size(); i++) {
            Field made = groups.get(i).field(step.conversions());
            int at = placeOf(made.name(), input);
            if (!made.name().isEmpty()) {
                captures.add(new Capture(
                        i + 1,
                        at,
                        at < 0 ? null : step.conversions().converter(input.field(at), ValueType.STRING),
                        groups.get(i).reader(step.conversions())));
                output = put(output, at, made);
            }
        }
        return Plan.perRow(output, (batch, out) -> {
            Rejects rejects = new Rejects("REGEX001");
            out.emit(
                    batch,
                    evaluate(
                            batch,
                            (BytesColumn) text.convert(batch.column(index, rejects)),
                            pattern.matcher(""),
                            resultAt,
                            captures,
                            rejects),
                    rejects);
        });
    }

    private Batch evaluate(
            Batch batch, BytesColumn values, Matcher matcher, int resultAt, List<Capture> captures, Rejects rejects) {
        long[] matches = new long[batch.size()];
        List<BytesBuilder> parts = captures.stream()
                .map(_ -> new BytesBuilder(batch.size(), 8 * batch.size()))
                .toList();
        List<Column> olds = captures.stream()
                .map(each -> each.replaced < 0
                        ? Column.constant(ValueType.STRING, null, batch.size())
                        : each.oldText.convert(batch.column(each.replaced, rejects)))
                .toList();
        for (int row = 0; row < matches.length; row++) {
            matches[row] =
                    values.length(row) > 0 && matcher.reset(values.string(row)).matches() ? 1 : 0;
            for (int i = 0; i < captures.size(); i++) {
                String part = matches[row] == 0 ? null : matcher.group(captures.get(i).group);
                if (part == null) {
                    parts.get(i).addFrom(olds.get(i), row);
                } else {
                    parts.get(i).add(part);
                }
            }
        }
        Batch result =
                resultField.isEmpty() ? batch : put(batch, resultAt, new LongColumn(matches, null, matches.length));
        // As in Kettle, a row without text gets no defaults.
        int[] withText = IntStream.range(0, matches.length)
                .map(row -> values.length(row) > 0 ? row : -1)
                .toArray();
        for (int i = 0; i < captures.size(); i++) {
            Column made = captures.get(i).reader.convert(parts.get(i).build(), rejects);
            result = put(
                    result,
                    captures.get(i).replaced,
                    captures.get(i).replaced < 0 ? made.gather(withText, withText.length) : made);
        }
        return result;
    }

    private int placeOf(String name, Schema input) {
        return replaceFields ? input.find(name) : -1;
    }

    private static Schema put(Schema schema, int at, Field made) {
        return at < 0 ? schema.plus(made) : schema.with(at, made);
    }

    private static Batch put(Batch batch, int at, Column made) {
        return at < 0 ? batch.plus(made) : batch.with(at, made);
    }
}
