package org.samovar.transform.validate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Columns;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.Literals;
import org.samovar.engine.step.common.Patterns;
import org.samovar.engine.step.common.ValueSet;

/** A {@link Rule}, bound to its field. Its tests come in Kettle's order, under Kettle's codes. */
final class RuleCheck {
    private final Rule rule;
    private final int index;
    private final Field field;
    private final Conversions conversions;
    /** The field as it is compared with limits and allowed values. */
    private final Field compared;

    private final ValueSet allowed;
    private final List<Test> tests = new ArrayList<>();

    /** The function gives a predicate that is true for a row that fails. */
    private record Test(int code, String problem, Function<Values, IntPredicate> fails) {}

    RuleCheck(Rule rule, StepContext step) {
        this.rule = rule;
        conversions = step.conversions();
        index = step.input().indexOf(rule.field());
        field = step.input().field(index).parsed();
        ValueType declared = rule.type().type();
        boolean widens = field.type() == ValueType.INTEGER && declared.isNumeric();
        compared = field.withType(widens ? declared : field.type())
                .withOrdering(new Ordering(
                        false, field.ordering().ignoreCase(), field.ordering().collatorStrength()));
        allowed = new ValueSet(compared, conversions);
        if (rule.allowed().fromStep()) {
            step.input(rule.allowed().step()).indexOf(rule.allowed().stepField());
        }
        add(!rule.nullAllowed(), 1, "is null", values -> row -> values.missing[row]);
        add(rule.onlyNullAllowed(), 15, "must be null", values -> row -> !values.missing[row]);
        add(
                rule.type().verified() && declared != ValueType.NONE && declared != field.type(),
                4,
                "is of type " + field.type() + ", not " + declared,
                _ -> _ -> true);
        addLimits(rule.limits());
        List<String> listed =
                rule.allowed().fromStep() ? List.of() : rule.allowed().values();
        listed.stream().filter(text -> !text.isEmpty()).forEach(text -> allowed.add(constant(text)));
        add(rule.allowed().fromStep() || !listed.isEmpty(), 7, "is not among the allowed ones", values -> {
            int[] found = allowed.find(values.compared());
            return row -> !values.missing[row] && found[row] == ValueSet.ABSENT;
        });
        addTexts(rule.text());
    }

    private void addLimits(Rule.Limits limits) {
        addText(
                limits.leastLength() >= 0,
                3,
                "is shorter than " + limits.leastLength(),
                text -> text.length() < limits.leastLength());
        addText(
                limits.greatestLength() >= 0,
                2,
                "is longer than " + limits.greatestLength(),
                text -> text.length() > limits.greatestLength());
        addBound(limits.leastValue(), 5, "is less than ", -1);
        addBound(limits.greatestValue(), 6, "is greater than ", 1);
    }

    private void addBound(String text, int code, String problem, int side) {
        if (!text.isEmpty()) {
            Keys keys = new Keys(Schema.of(compared), new int[1], conversions);
            BytesColumn bound = keys.encode(Batch.of(1, constant(text)));
            add(true, code, problem + text, values -> {
                BytesColumn own = keys.encode(Batch.of(values.missing.length, values.compared()));
                return row -> !values.missing[row] && Integer.signum(Keys.compare(own, row, bound, 0)) == side;
            });
        }
    }

    private void addTexts(Rule.Text text) {
        addText(
                text.onlyDigits() && !field.type().isNumeric(),
                8,
                "holds more than digits",
                value -> value.chars().anyMatch(unit -> unit < '0' || unit > '9'));
        addText(
                !text.startsWith().isEmpty(),
                9,
                "does not start with " + text.startsWith(),
                value -> !value.startsWith(text.startsWith()));
        addText(
                !text.endsWith().isEmpty(),
                10,
                "does not end with " + text.endsWith(),
                value -> !value.endsWith(text.endsWith()));
        addText(
                !text.doesNotStartWith().isEmpty(),
                11,
                "starts with " + text.doesNotStartWith(),
                value -> value.startsWith(text.doesNotStartWith()));
        addText(
                !text.doesNotEndWith().isEmpty(),
                12,
                "ends with " + text.doesNotEndWith(),
                value -> value.endsWith(text.doesNotEndWith()));
        addText(
                !text.matches().isEmpty(),
                13,
                "does not match " + text.matches(),
                Patterns.compile(text.matches(), 0).asMatchPredicate().negate());
        addText(
                !text.doesNotMatch().isEmpty(),
                14,
                "matches " + text.doesNotMatch(),
                Patterns.compile(text.doesNotMatch(), 0).asMatchPredicate());
    }

    private void addText(boolean wanted, int code, String problem, Predicate<String> fails) {
        add(wanted, code, problem, values -> row -> !values.missing[row] && fails.test(values.text(row)));
    }

    private void add(boolean wanted, int code, String problem, Function<Values, IntPredicate> fails) {
        if (wanted) {
            tests.add(new Test(code, problem, fails));
        }
    }

    private Column constant(String text) {
        Rule.Typing typing = rule.type();
        Field typed = Field.of(field.name(), typing.type() == ValueType.NONE ? ValueType.STRING : typing.type())
                .withFormat(Format.DEFAULT
                        .withMask(typing.mask())
                        .withSymbols(typing.decimalSymbol(), typing.groupingSymbol(), ""));
        return conversions.converter(typed, compared.type()).convert(Literals.parse(text, conversions, typed));
    }

    /** Takes rows of a step that this rule or another names. */
    void allowFrom(String step, Batch rows, Schema schema) {
        if (rule.allowed().fromStep() && rule.allowed().step().equals(step)) {
            int position = schema.indexOf(rule.allowed().stepField());
            allowed.add(conversions
                    .converter(schema.field(position), compared.type())
                    .convert(rows.column(position)));
        }
    }

    void test(Batch batch, Consumer<Rejects.Reject> faults) {
        Values values = new Values(batch.column(index));
        for (Test test : tests) {
            IntPredicate fails = test.fails.apply(values);
            String code = rule.report().errorCode().isEmpty()
                    ? String.format(Locale.ROOT, "KVD%03d", test.code)
                    : rule.report().errorCode();
            for (int row = 0; row < batch.size(); row++) {
                if (fails.test(row)) {
                    String usual = "The value " + (values.missing[row] ? "" : "'" + values.text(row) + "' ") + "of '"
                            + rule.field() + "' " + test.problem + ".";
                    faults.accept(new Rejects.Reject(
                            row,
                            1,
                            rule.field(),
                            rule.report().errorDescription().isEmpty()
                                    ? usual
                                    : rule.report().errorDescription(),
                            code));
                }
            }
        }
    }

    /** The field in one batch, printed only if a test needs that. */
    private final class Values {
        private final Column column;
        private final boolean[] missing;
        private BytesColumn texts;

        Values(Column column) {
            this.column = column;
            missing = Columns.missing(column, field.type() == ValueType.STRING && conversions.emptyIsNull());
        }

        Column compared() {
            return conversions.converter(field, compared.type()).convert(column);
        }

        String text(int row) {
            texts = texts == null ? (BytesColumn) conversions.printer(field).convert(column) : texts;
            return texts.string(row);
        }
    }
}
