package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.ui.tests.Drawing.at;
import static org.samovar.ui.tests.Screen.awaitDialog;
import static org.samovar.ui.tests.Screen.awaitMessage;
import static org.samovar.ui.tests.Screen.button;
import static org.samovar.ui.tests.Screen.cell;
import static org.samovar.ui.tests.Screen.closeWith;
import static org.samovar.ui.tests.Screen.rows;
import static org.samovar.ui.tests.User.awaitEqual;
import static org.samovar.ui.tests.User.photograph;
import static org.samovar.ui.tests.User.press;
import static org.samovar.ui.tests.User.type;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.samovar.ide.Flows;
import org.samovar.ide.edit.HopEdits;
import org.samovar.ui.Tint;

/** Writing and trying scripts and expressions. */
class ScriptsTest extends WorkbenchTest {
    private static final String JAVASCRIPT = "Modified JavaScript value";
    private static final String EXPRESSION = "User defined Java expression";
    private static final String CLASS = "User defined Java class";

    @Test
    void greetsEachName() throws Exception {
        Drawing.create("Transformation");
        Drawing.dragFromPalette("Data grid", at(100, 180));
        Drawing.dragFromPalette(EXPRESSION, at(380, 180));
        User.drag(Drawing.connectorOf("Data grid"), at(EXPRESSION));
        awaitEqual(List.of("Data grid > " + EXPRESSION + " PLAIN"), Drawing::hops);
        fillPeople();

        Drawing.edit(EXPRESSION, EXPRESSION);
        cell("Fields", 0, 0);
        type("greeting\t\"Hello, \" + nam");
        awaitMessage("Line 1, column 13: There is no field or variable \"nam\"");
        photograph("expression");
        User.control(' ');
        type("\n + \"!\"\n");
        awaitEqual(
                "\"Hello, \" + name + \"!\"",
                () -> rows(Screen.grid("Fields"), "Expression").get(0));
        closeWith("OK");

        List<String> greetings = List.of("Hello, Ann!", "Hello, Bo!");
        press(KeyEvent.VK_F10);
        awaitDialog("Preview");
        button("Quick Launch");
        awaitRows(EXPRESSION, greetings, "greeting");
        closeWith("Close");

        Path file = folder.resolve("greet.ktr");
        Drawing.saveToRun(file);
        closeWith("Run");
        awaitMessage("greet finished");
        Screen.tab("First Rows");
        Table first = Screen.tableWith("greeting");
        awaitEqual(greetings, () -> rows(first, "greeting"));
        Screen.tab("Step Metrics");
        assertTrue(launch(0, "pan.sh", "-file=" + file)
                .contains(EXPRESSION + ".0 - Finished processing (I=0, O=0, R=2, W=2"));
    }

    @Test
    void writesChecksAndTestsJavaScript() throws Exception {
        StyledText script = openAfterPeople(JAVASCRIPT, "Script");
        type("var loud = upp");
        photograph("javascript-completion");
        User.control(' ');
        type("\n");
        User.doubleClick(Screen.treeItem("name"));
        press(KeyEvent.VK_END);
        type(";\nvar months = age * ;");
        awaitMessage("Line 4, column 20: ");
        awaitEqual(List.of(3), () -> markedLines(script));
        photograph("javascript-mistake");
        press(KeyEvent.VK_LEFT);
        type("12");
        awaitEqual(List.of(), () -> markedLines(script));
        press(KeyEvent.VK_END);
        type("\nname = prefix + name;\n");
        assertTrue(User.ui(script::getText)
                .endsWith("var loud = upper(name);\nvar months = age * 12;\nname = prefix + name;\n"));

        button("Get Variables");
        Table fields = Screen.grid("Fields");
        awaitEqual(List.of("loud|String", "months|Number", "name|String", "|"), () -> rows(fields, "Variable", "Type"));
        button("Test Script");
        awaitDialog("Rows of " + JAVASCRIPT);
        awaitMessage("line 5: ReferenceError: \"prefix\" is not defined");
        button("Close");
        awaitDialog(JAVASCRIPT);

        Screen.pick(() -> Screen.tool("Add a script"), "Before the first row");
        awaitEqual("Before the first row", () -> ((Combo) Screen.field("It runs")).getText());
        type("var prefix = new XML('<a>D-</a>').toString().replace(/-/, 'r ');");
        Screen.tab("Script 1");
        photograph("javascript");
        button("Test Script");
        awaitRows(JAVASCRIPT, List.of("Dr Ann|ANN|360.0", "Dr Bo|BO|48.0"), "name", "loud", "months");
        button("Close");
        awaitDialog(JAVASCRIPT);
        closeWith("OK");
        assertTrue(Drawing.xml().contains("<jsScript_name>Script 2</jsScript_name>"));
        Screen.tab("Properties");
        photograph("javascript-properties");
    }

    @Test
    void testsOnMadeUpRowsWithoutAnInput() {
        Drawing.open(chain("made-up", "Data grid", "Formula"));
        fillPeople();
        Drawing.edit("Formula", "Formula");
        cell("Fields", 0, 0);
        type("label\t[na");
        photograph("formula");
        User.control(' ');
        type("\n & [age]\n");
        closeWith("OK");
        User.act(() -> Drawing.editor()
                .editing()
                .edit(
                        "Disable",
                        () -> HopEdits.setEnabled(Flows.hops(Drawing.flow()).get(0), false)));
        Drawing.edit("Formula", "Formula");
        button("Test Script");
        awaitRows(
                "Formula, from made-up rows", List.of("name 11", "name 22", "name 33", "name 44", "name 55"), "label");
        button("Close");
        awaitDialog("Formula");
        closeWith("Cancel");
        assertEquals(2, Flows.nodes(Drawing.flow()).size());
    }

    @Test
    void aNewJavaClassRunsAndIsCheckedAsItIsTyped() {
        StyledText body = openAfterPeople(CLASS, "Body");
        awaitEqual(Tint.KEYWORD.color(), () -> body.getStyleRangeAtOffset(0).foreground);
        button("Test Script");
        awaitRows(CLASS, List.of("Ann", "Bo"), "name");
        button("Close");
        awaitDialog(CLASS);
        User.click(Screen.middle(body));
        press(KeyEvent.VK_CONTROL, KeyEvent.VK_END);
        type("int count = \"many\";");
        awaitMessage("Line 13, column 13: ");
        awaitEqual(List.of(12), () -> markedLines(body));
        photograph("java-class");
        closeWith("Cancel");
    }

    @Test
    void aJavaFilterIsCheckedAgainstItsInput() {
        Drawing.open(chain("filter", "Data grid", "Java filter"));
        fillPeople();
        Drawing.edit("Java filter", "Java filter");
        Screen.fill("Condition", "age > 18 && agee < 65");
        awaitMessage("Line 1, column 13: There is no field or variable \"agee\"");
        photograph("java-filter");
        Screen.fill("Condition", "age > 18");
        button("Test Script");
        awaitRows("Java filter", List.of("Ann"), "name");
        button("Close");
        awaitDialog("Java filter");
        closeWith("OK");
    }

    @Test
    void aJobEntryIsCompletedAndChecked() {
        Drawing.create("Job");
        Drawing.addAfter("Start", "JavaScript");
        Drawing.edit("JavaScript", "JavaScript");
        Screen.fill("Script", "lines_wr");
        press(KeyEvent.VK_DOWN);
        type("\n > )");
        awaitMessage("Line 1, column 17: ");
        photograph("javascript-entry");
        closeWith("OK");
        assertTrue(Drawing.xml().contains("<script>lines_written &gt; )</script>"));
    }

    private static void fillPeople() {
        Drawing.edit("Data grid", "Data grid");
        cell("Fields", 0, 0);
        type("name\tstr\nage\tint\n");
        cell("Data", 0, 0);
        type("Ann\t30\nBo\t4\n");
        closeWith("OK");
    }

    private StyledText openAfterPeople(String step, String label) {
        Drawing.open(chain("script", "Data grid", step));
        fillPeople();
        Drawing.edit(step, step);
        StyledText text = (StyledText) Screen.field(label);
        User.await("the caret in the script", text::isFocusControl);
        return text;
    }

    private static void awaitRows(String of, List<String> expected, String... titles) {
        awaitDialog("Rows of " + of);
        Table table = Screen.tableWith(titles[0]);
        awaitEqual(expected, () -> rows(table, titles));
    }

    /** From 0. */
    private static List<Integer> markedLines(StyledText text) {
        return Stream.of(text.getStyleRanges())
                .filter(range -> range.underline)
                .map(range -> text.getLineAtOffset(range.start))
                .distinct()
                .toList();
    }
}
