package org.samovar.script.javascript;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.Comment;
import org.mozilla.javascript.ast.ConditionalExpression;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.InfixExpression;
import org.mozilla.javascript.ast.Loop;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NewExpression;
import org.mozilla.javascript.ast.ParenthesizedExpression;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.VariableInitializer;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.ScriptMistake;

/** What a script's text tells without a run. */
final class Syntax {
    private static final Map<ValueType, List<String>> RESULTS = Map.of(
            ValueType.NUMBER,
            List.of(
                    "abs ceil floor trunc str2num year quarter month week dateDiff getDayNumber indexOf lastIndexOf getOcuranceString getProcessCount getFileSize"
                            .split(" ")),
            ValueType.DATE,
            List.of("str2date dateAdd truncDate getNextWorkingDay getFiscalDate".split(" ")),
            ValueType.BOOLEAN,
            List.of(
                    "isEmpty isNum isDate isWorkingDay isMailValid isCodepage isFile isFolder fileExists LuhnCheck test Boolean"
                            .split(" ")));
    private static final Pattern NUMERIC_CALL = Pattern.compile("Math\\..*|parse(Int|Float)|Number");

    private final String code;
    private final AstRoot root;

    /** Fails if the syntax is wrong. */
    Syntax(String code, String name) {
        this.code = code;
        CompilerEnvirons environment = new CompilerEnvirons();
        environment.setLanguageVersion(Context.VERSION_1_8);
        environment.setRecordingComments(true);
        try {
            root = new Parser(environment).parse(code, name, 1);
        } catch (EvaluatorException e) {
            throw new ScriptMistake(
                    StringUtils.capitalize(name),
                    Math.max(1, e.lineNumber()),
                    Math.max(1, e.columnNumber()),
                    e.details(),
                    e);
        }
    }

    Set<String> primitivesAmong(List<String> names) {
        return Primitives.among(root, names);
    }

    String withoutComments() {
        char[] text = code.toCharArray();
        if (root.getComments() != null) {
            for (Comment comment : root.getComments()) {
                int start = comment.getAbsolutePosition();
                Arrays.fill(text, start, Math.min(text.length, start + comment.getLength()), ' ');
            }
        }
        return new String(text);
    }

    /** Those that are declared or assigned outside any function, in order, without the counters of loops. */
    List<Field> variables(Schema input) {
        Map<String, Optional<ValueType>> types = new LinkedHashMap<>();
        Function<String, Optional<ValueType>> known = name -> input.names().contains(name)
                ? Optional.of(input.field(input.names().indexOf(name)).type())
                : types.getOrDefault(name, Optional.empty());
        BiConsumer<AstNode, AstNode> note = (target, value) -> {
            if (target instanceof Name name && !name.getIdentifier().equals(ScriptRun.STATUS)) {
                types.put(
                        name.getIdentifier(), known.apply(name.getIdentifier()).or(() -> typeOf(value, known)));
            }
        };
        root.visit(node -> {
            if (node instanceof VariableInitializer variable) {
                note.accept(variable.getTarget(), variable.getInitializer());
            } else if (node instanceof Assignment assignment) {
                note.accept(assignment.getLeft(), assignment.getRight());
            }
            return !(node instanceof FunctionNode || node.getParent() instanceof Loop loop && loop.getBody() != node);
        });
        return types.entrySet().stream()
                .map(each -> Field.of(each.getKey(), each.getValue().orElse(ValueType.STRING)))
                .toList();
    }

    /** Empty where the expression, which may be null, does not tell. */
    private static Optional<ValueType> typeOf(AstNode value, Function<String, Optional<ValueType>> known) {
        if (value instanceof ParenthesizedExpression inner) {
            return typeOf(inner.getExpression(), known);
        }
        if (value instanceof ConditionalExpression choice) {
            return typeOf(choice.getTrueExpression(), known).or(() -> typeOf(choice.getFalseExpression(), known));
        }
        if (value instanceof FunctionCall call) {
            return resultOf(call);
        }
        if (value instanceof PropertyGet property) {
            return Optional.of(ValueType.NUMBER)
                    .filter(_ -> property.getProperty().getIdentifier().equals("length"));
        }
        if (value instanceof InfixExpression sum && sum.getType() == Token.ADD) {
            boolean numeric = Stream.of(sum.getLeft(), sum.getRight())
                    .allMatch(side ->
                            typeOf(side, known).filter(ValueType::isNumeric).isPresent());
            return Optional.of(numeric ? ValueType.NUMBER : ValueType.STRING);
        }
        return switch (value == null ? Token.EMPTY : value.getType()) {
            case Token.NAME -> known.apply(value.getString());
            case Token.STRING -> Optional.of(ValueType.STRING);
            case Token.NUMBER, Token.SUB, Token.MUL, Token.DIV, Token.MOD, Token.NEG, Token.POS, Token.INC, Token.DEC ->
                Optional.of(ValueType.NUMBER);
            case Token.TRUE,
                    Token.FALSE,
                    Token.NOT,
                    Token.EQ,
                    Token.NE,
                    Token.SHEQ,
                    Token.SHNE,
                    Token.LT,
                    Token.LE,
                    Token.GT,
                    Token.GE -> Optional.of(ValueType.BOOLEAN);
            case Token.AND, Token.OR -> typeOf(((InfixExpression) value).getRight(), known);
            default -> Optional.empty();
        };
    }

    private static Optional<ValueType> resultOf(FunctionCall call) {
        String callee = call.getTarget().toSource();
        String last = callee.substring(callee.lastIndexOf('.') + 1);
        if (call instanceof NewExpression && last.equals("Date")) {
            return Optional.of(ValueType.DATE);
        }
        return NUMERIC_CALL.matcher(callee).matches()
                ? Optional.of(ValueType.NUMBER)
                : RESULTS.keySet().stream()
                        .filter(type -> RESULTS.get(type).contains(last))
                        .findFirst();
    }
}
