package org.samovar.script.javascript;

import java.util.List;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Scripted;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.VariableFinder;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Replacing;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.script.JavaValues;

@Step(
        name = "Modified JavaScript value",
        category = Step.Category.SCRIPTING,
        summary = "Runs a script for each row, whose variables can become fields.")
@Stored("fields/field/*=field_*")
public record JavaScript(
        @Xml("jsScripts/jsScript") @Shown(Shown.As.TABS) @Initial("1")
        List<Tab> scripts,

        @Xml(".") @Label("Fields") Results results,

        @Xml("script")
        @Shown(value = Shown.As.JAVASCRIPT, onlyIfSet = true)
        @Label("Kettle 2 script")
        @Help("It runs for each row in place of any tab.")
        String onlyScript)
        implements StepLogic, Scripted, VariableFinder {
    private static final String TEMPLATE = """
            // Each field of the row is a variable. Ctrl+Space lists fields and functions.
            // Get Variables turns what you declare here into new fields.
            """;

    public record Tab(
            @Xml("jsScript_name") @Initial("Script 1") String name,

            @Xml("jsScript_type") @Initial("0") @Label("It runs")
            When when,

            @Xml("jsScript_script") @Initial(TEMPLATE) @Shown(Shown.As.JAVASCRIPT) @Label("Script")
            String code) {
        Syntax syntax() {
            return new Syntax(code, title());
        }

        String title() {
            return name.isEmpty() ? "the script" : "the script '" + name + "'";
        }
    }

    /** When a script runs. */
    public enum When {
        @Spelling("0")
        FOR_EACH_ROW,
        @Spelling("1")
        BEFORE_THE_FIRST_ROW,
        @Spelling("2")
        AFTER_THE_LAST_ROW,
        @Spelling("-1")
        WHEN_ANOTHER_LOADS_IT
    }

    /** What the rows get from the script. */
    public record Results(
            @Xml("fields/field") List<Variable> fields,

            @Default("Y")
            @Initial("N")
            @Label("Compatibility mode")
            @Help("Each field is an object with methods such as getString and setValue, as in Kettle 2.")
            boolean compatible) {}

    public record Variable(
            @Refers(Refers.To.NEW_FIELD) @Label("Variable") String name,

            @Label("Field") @Help("Blank for the variable's name.") @Refers(Refers.To.NEW_FIELD) @IfBlank("name")
            String rename,

            @Initial("String") ValueType type,

            @Help("It takes the place of the input's field of that name.") @Replacing
            boolean replace,

            @Lenient @Default("-1") int length,
            @Lenient @Default("-1") int precision) {}

    /** Of several of a kind, the last counts. */
    Tab tab(When when) {
        return when == When.FOR_EACH_ROW && !onlyScript.isEmpty()
                ? new Tab("", when, onlyScript)
                : scripts.stream()
                        .filter(tab -> tab.when == when)
                        .reduce((_, later) -> later)
                        .orElse(new Tab("", when, ""));
    }

    @Override
    public Plan bind(StepContext step) {
        RowLayout layout = RowLayout.of(this, step);
        return Plan.sequential(layout.output(), run -> new ScriptRun(this, layout, run));
    }

    @Override
    public List<String> functions() {
        return Library.create().signatures().stream()
                .filter(each -> !each.startsWith("sendMail("))
                .toList();
    }

    @Override
    public List<String> givenNames() {
        return ScriptRun.givenNames();
    }

    @Override
    public String reading(Field field) {
        return JavaValues.isIdentifier(field.name()) ? field.name() : "this[" + JavaValues.quoted(field.name()) + "]";
    }

    @Override
    public void check(Draft draft) {
        new Syntax(draft.code(), "the script");
    }

    @Override
    public List<Field> findVariables(Schema input) {
        return tab(When.FOR_EACH_ROW).syntax().variables(input);
    }
}
