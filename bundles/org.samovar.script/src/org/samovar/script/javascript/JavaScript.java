package org.samovar.script.javascript;

import java.util.List;
import java.util.stream.Stream;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.ScriptStep;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Modified JavaScript value",
        category = Step.Category.SCRIPTING,
        summary = "Runs a script for each row, whose variables can become fields.")
@Stored("fields/field/*=field_*")
public record JavaScript(
        @Xml("jsScripts/jsScript") @Shown(Shown.As.PAGES) List<Tab> scripts,
        @Xml(".") @Label("Fields") Results results,
        @Xml("script") @Shown(Shown.As.NEVER) String onlyScript)
        implements ScriptStep {
    public record Tab(
            @Xml("jsScript_name") @Initial("Script 1") String name,

            @Xml("jsScript_type") @Initial("0") @Label("It runs")
            When when,

            @Xml("jsScript_script") @Shown(Shown.As.JAVASCRIPT) @Label("Script")
            String code) {
        String title() {
            return name.isEmpty() ? "the script" : "'" + name + "'";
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

            @Label("Field") @Help("Blank for the variable's name.")
            String rename,

            @Initial("String") ValueType type,

            @Help("It takes the place of the input's field of that name.")
            boolean replace,

            @Lenient @Default("-1") int length,
            @Lenient @Default("-1") int precision) {}

    /** Of several of a kind, the last counts. */
    Tab tab(When when) {
        return when == When.FOR_EACH_ROW && !onlyScript.isEmpty()
                ? new Tab("", when, onlyScript)
                : scripts.stream()
                        .filter(tab -> tab.when == when)
                        .reduce((first, later) -> later)
                        .orElse(new Tab("", when, ""));
    }

    @Override
    public Plan bind(StepContext step) {
        Stream.of(When.BEFORE_THE_FIRST_ROW, When.FOR_EACH_ROW, When.AFTER_THE_LAST_ROW)
                .map(this::tab)
                .forEach(tab -> Rhino.parse(tab.code, tab.title()));
        RowLayout layout = RowLayout.of(this, step);
        return Plan.sequential(layout.output(), run -> new ScriptRun(this, layout, run));
    }

    @Override
    public List<String> functions() {
        return Library.create().signatures();
    }

    @Override
    public List<String> declaredVariables() {
        return Rhino.variablesOf(
                tab(When.FOR_EACH_ROW).code, tab(When.FOR_EACH_ROW).title());
    }
}
