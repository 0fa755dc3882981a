package org.samovar.tests.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.ScriptMistake;
import org.samovar.engine.step.Scripted;
import org.samovar.script.Computed;
import org.samovar.script.formula.Formulas;
import org.samovar.script.java.JavaClass;
import org.samovar.script.java.JavaExpressions;
import org.samovar.script.javascript.JavaScript;

/** What the script steps tell an editor without a run. */
class EditorSupportTest {
    private static final Schema INPUT = Schema.of(Field.of("name", ValueType.STRING), Field.of("n", ValueType.INTEGER));
    private static final List<Computed> TWO = List.of(
            new Computed("size", "1", ValueType.INTEGER, "", -1, -1),
            new Computed("later", "2", ValueType.INTEGER, "", -1, -1));

    private static JavaScript script(String code) {
        return new JavaScript(
                List.of(new JavaScript.Tab("main", JavaScript.When.FOR_EACH_ROW, code)),
                new JavaScript.Results(List.of(), false),
                "");
    }

    private static String check(Scripted step, String code, int position, Schema input) {
        try {
            step.check(new Scripted.Draft(
                    code, position, Optional.ofNullable(input), EditorSupportTest.class.getClassLoader()));
            return "sound";
        } catch (ScriptMistake e) {
            return e.line() + ":" + e.column();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '%', quoteCharacter = '`', textBlock = """
            var a = n + 1, b = name + n, c = n, d;                     # a Number, b String, c Integer, d String
            var a = (n > 1), b = !n, c = n > 1 ? null : -n             # a Boolean, b Boolean, c Number
            var a = new Date(), b = dateAdd(a, 'd', 1), c = Math.abs(n) # a Date, b Date, c Number
            var a; if (n) { a = name.length; } n = 'x'                 # a Number, n Integer
            for (var i = 0; i < 2; i++) { var a = i * 2; }             # a Number
            function f() { var a; } trans_Status = 1; var b = f()      # b String
            """)
    void guessesTheTypesOfVariables(String code, String expected) {
        assertEquals(
                expected,
                script(code).findVariables(INPUT).stream()
                        .map(field -> field.name() + " " + field.type())
                        .collect(Collectors.joining(", ")));
    }

    @Test
    void anExpressionSeesOnlyTheResultsBeforeIt() {
        assertEquals("sound", check(new JavaExpressions(TWO), "size + n", 1, INPUT));
        assertEquals("1:5", check(new JavaExpressions(TWO), "n + later", 1, INPUT));
        assertEquals("sound", check(new Formulas(TWO), "[later]", 2, INPUT));
        assertEquals("1:1", check(new Formulas(TWO), "[size]", 0, INPUT));
    }

    @Test
    void withoutKnownFieldsOnlyJavaScriptIsChecked() {
        assertEquals("sound", check(new JavaExpressions(TWO), "unknown", 0, null));
        assertEquals("2:3", check(script(""), "a\nb c", 0, null));
    }

    @Test
    void aClassIsCheckedWithItsHelpers() {
        JavaClass step = new JavaClass(
                List.of(
                        new JavaClass.Definition("B", JavaClass.Kind.HELPS, ""),
                        new JavaClass.Definition("A", JavaClass.Kind.HELPS, "public static int one = 1;")),
                new JavaClass.Layout(List.of(), false),
                List.of(),
                List.of(),
                List.of());
        assertEquals("sound", check(step, "int two = A.one + 1;", 0, INPUT));
        assertTrue(check(step, "\nint two = A.three;", 0, INPUT).startsWith("2:"));
    }

    @Test
    void checkingRunsNoCode() {
        assertEquals(
                "sound",
                check(
                        new JavaExpressions(TWO),
                        "1; } static int zero = 0, x = 1 / zero; Object f() { return 2",
                        0,
                        INPUT));
    }

    @Test
    void aFieldIsWrittenAsItsLanguageNeeds() {
        Field field = Field.of("a b]", ValueType.STRING);
        assertEquals("this[\"a b]\"]", script("").reading(field));
        assertEquals("[\"a b]\"]", new Formulas(TWO).reading(field));
        assertEquals("sound", check(new Formulas(TWO), "[\"a b]\"]", 0, Schema.of(field)));
    }
}
