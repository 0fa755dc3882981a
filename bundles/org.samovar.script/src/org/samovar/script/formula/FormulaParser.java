package org.samovar.script.formula;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.samovar.core.value.MissingFieldException;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.ScriptMistake;
import org.samovar.script.Functions;
import org.samovar.script.JavaValues;

/** Parses OpenFormula, in which a field is written in square brackets. */
final class FormulaParser {
    private static final int MOST_DEPTH = 200;
    private static final Pattern TOKEN = Pattern.compile(
            "\\s*+(\"(?:[^\"]++|\"\")*+\"|\\[(?:\"(?:[^\"]++|\"\")*+\"|[^]]*+)]|(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?|[A-Za-z_][\\w.]*|<>|<=|>=|\\S|\\z)");
    /** From the weakest to the strongest. */
    private static final List<Map<String, BinaryOperator<Object>>> OPERATORS = List.of(
            Map.of(
                    "=",
                    comparison(order -> order == 0),
                    "<>",
                    comparison(order -> order != 0),
                    "<",
                    comparison(order -> order < 0),
                    "<=",
                    comparison(order -> order <= 0),
                    ">",
                    comparison(order -> order > 0),
                    ">=",
                    comparison(order -> order >= 0)),
            Map.of("&", (x, y) -> Values.text(NotAvailable.unless(x)) + Values.text(NotAvailable.unless(y))),
            Map.of("+", arithmetic(BigDecimal::add), "-", arithmetic(BigDecimal::subtract)),
            Map.of("*", arithmetic(BigDecimal::multiply), "/", arithmetic(Values::divide)),
            Map.of("^", arithmetic((x, y) -> Values.of(Math.pow(x.doubleValue(), y.doubleValue())))));

    private final String text;
    private final String subject;
    private final Schema fields;
    private final Functions<Arguments> library;
    private final Matcher tokens;
    private String token = "";
    private int depth;

    FormulaParser(String text, String subject, Schema fields, Functions<Arguments> library) {
        this.text = text;
        this.subject = subject;
        this.fields = fields;
        this.library = library;
        tokens = TOKEN.matcher(text);
    }

    private static BinaryOperator<Object> comparison(IntPredicate test) {
        return (x, y) -> test.test(Values.compare(x, y));
    }

    private static BinaryOperator<Object> arithmetic(BinaryOperator<BigDecimal> operation) {
        return (x, y) -> operation.apply(Values.number(x), Values.number(y));
    }

    Term parse() {
        advance();
        accept("=");
        Term formula = operation(0);
        expect("", "an operator");
        return formula;
    }

    private Term operation(int level) {
        if (level == OPERATORS.size()) {
            return signed();
        }
        List<Term> operands = new ArrayList<>(List.of(operation(level + 1)));
        List<BinaryOperator<Object>> operators = new ArrayList<>();
        while (OPERATORS.get(level).containsKey(token)) {
            operators.add(OPERATORS.get(level).get(advance()));
            operands.add(operation(level + 1));
        }
        return operators.isEmpty()
                ? operands.get(0)
                : (batch, row) -> {
                    Object value = operands.get(0).evaluate(batch, row);
                    for (int i = 0; i < operators.size(); i++) {
                        value = operators
                                .get(i)
                                .apply(value, operands.get(i + 1).evaluate(batch, row));
                    }
                    return value;
                };
    }

    private Term signed() {
        if (++depth > MOST_DEPTH) {
            throw failure("It is nested more than " + MOST_DEPTH + " deep.");
        }
        Term result;
        if (accept("-")) {
            Term operand = signed();
            result = (batch, row) -> Values.number(operand.evaluate(batch, row)).negate();
        } else {
            Term operand = accept("+") ? signed() : operand();
            result = accept("%")
                    ? (batch, row) ->
                            Values.number(operand.evaluate(batch, row)).movePointLeft(2)
                    : operand;
        }
        depth--;
        return result;
    }

    private Term operand() {
        if (accept("(")) {
            Term inner = operation(0);
            expect(")", "a closing parenthesis");
            return inner;
        }
        if (token.length() > 1 && token.startsWith("[")) {
            String inner = StringUtils.substring(token, 1, -1);
            String name = inner.startsWith("\"") ? unquoted(inner) : inner;
            int index = fields.find(name);
            if (index < 0) {
                throw failure(new MissingFieldException(name, fields).getMessage());
            }
            advance();
            ValueType type = fields.field(index).type();
            return (batch, row) -> JavaValues.read(batch.column(index), row, type);
        }
        if (token.length() > 1 && token.startsWith("\"") || token.matches("\\.?\\d.*")) {
            Object constant = token.startsWith("\"") ? unquoted(advance()) : number();
            return (_, _) -> constant;
        }
        return call();
    }

    /** A sum with 1e999999999 would fill the memory. */
    private BigDecimal number() {
        if (token.matches(".*[eE][-+]?0*+\\d{5,}")) {
            throw failure("The exponent has more than four digits.");
        }
        return new BigDecimal(advance());
    }

    private Term call() {
        Functions.Definition<Arguments> function = library.all().get(token.toUpperCase(Locale.ROOT));
        if (function == null) {
            throw failure(
                    token.matches("[A-Za-z_].*")
                            ? "There is no function " + token + ". A field is written as [" + token + "]."
                            : "Expected a value.");
        }
        advance();
        List<Term> terms = new ArrayList<>();
        if (accept("(") && !accept(")")) {
            do {
                terms.add(operation(0));
            } while (accept(";"));
            expect(")", "a semicolon or a closing parenthesis");
        }
        function.objection(terms.size()).ifPresent(problem -> {
            throw failure(problem);
        });
        return (batch, row) -> {
            try {
                return function.body().apply(new Arguments(terms, batch, row));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    private static String unquoted(String quoted) {
        return StringUtils.substring(quoted, 1, -1).replace("\"\"", "\"");
    }

    /** Returns the token that it leaves. */
    private String advance() {
        String left = token;
        token = tokens.find() ? tokens.group(1) : "";
        return left;
    }

    private boolean accept(String wanted) {
        return token.equals(wanted) && advance() != null;
    }

    private void expect(String wanted, String description) {
        if (!accept(wanted)) {
            throw failure("Expected " + description + ".");
        }
    }

    private ScriptMistake failure(String problem) {
        String before = text.substring(0, token.isEmpty() ? text.length() : tokens.start(1));
        return new ScriptMistake(
                subject,
                1 + StringUtils.countMatches(before, '\n'),
                before.length() - before.lastIndexOf('\n'),
                problem,
                null);
    }
}
