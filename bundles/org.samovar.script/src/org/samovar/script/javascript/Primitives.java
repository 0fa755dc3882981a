package org.samovar.script.javascript;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.InfixExpression;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NumberLiteral;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.StringLiteral;

/**
 * Kettle wraps each text and number of a row in an object. Making and unwrapping these is a third of a small script's
 * time, so a field is given as a primitive wherever the script cannot tell the difference.
 */
final class Primitives {
    /** Operators that unwrap both sides. */
    private static final Set<Integer> UNWRAPPING =
            Set.of(Token.ADD, Token.SUB, Token.MUL, Token.DIV, Token.MOD, Token.LT, Token.LE, Token.GT, Token.GE);
    /** Through these, other code could reach a field, or change what unwrapping does. */
    private static final Set<String> OPAQUE = Set.of(
            "eval",
            "Function",
            "Script",
            "globalThis",
            "prototype",
            "__proto__",
            "__parent__",
            "LoadScriptFile",
            "LoadScriptFromTab");
    /** Functions of the library that read each argument as a text or a number. */
    private static final Set<String> READERS = Set.of(
            "trim",
            "ltrim",
            "rtrim",
            "upper",
            "lower",
            "lpad",
            "rpad",
            "substr",
            "indexOf",
            "replace",
            "isEmpty",
            "str2num",
            "num2str",
            "str2date");

    private Primitives() {}

    /** Those of the names that the script only computes with. */
    static Set<String> among(AstRoot script, List<String> names) {
        List<Name> uses = new ArrayList<>();
        Set<String> safe = new HashSet<>(names);
        script.visit(node -> {
            if (node instanceof Name name) {
                uses.add(name);
            }
            if (node.getType() == Token.THIS
                    || node.getType() == Token.WITH
                    || node instanceof Name name && OPAQUE.contains(name.getIdentifier())) {
                safe.clear();
            }
            return true;
        });
        Set<String> readers = new HashSet<>(READERS);
        uses.stream()
                .filter(use -> !isMember(use) && !isCalled(use))
                .forEach(use -> readers.remove(use.getIdentifier()));
        uses.stream()
                .filter(use -> !isMember(use) && !unwraps(use, readers))
                .forEach(use -> safe.remove(use.getIdentifier()));
        return safe;
    }

    private static boolean isMember(Name use) {
        return use.getParent() instanceof PropertyGet get && get.getProperty() == use;
    }

    private static boolean isCalled(AstNode node) {
        return node.getParent() instanceof FunctionCall call && call.getTarget() == node;
    }

    private static boolean unwraps(Name use, Set<String> readers) {
        AstNode parent = use.getParent();
        if (parent instanceof PropertyGet get) {
            return isCalled(get)
                    || get.getProperty().getIdentifier().equals("length") && !(get.getParent() instanceof Assignment);
        }
        if (parent instanceof FunctionCall call) {
            return call.getTarget() instanceof Name function
                    && function != use
                    && readers.contains(function.getIdentifier());
        }
        if (parent instanceof InfixExpression test && (test.getType() == Token.EQ || test.getType() == Token.NE)) {
            AstNode other = test.getLeft() == use ? test.getRight() : test.getLeft();
            return other instanceof StringLiteral || other instanceof NumberLiteral || other.getType() == Token.NULL;
        }
        return parent instanceof InfixExpression && UNWRAPPING.contains(parent.getType());
    }
}
