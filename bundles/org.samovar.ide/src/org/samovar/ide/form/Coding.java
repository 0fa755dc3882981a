package org.samovar.ide.form;

import java.util.Map;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.Inspection;
import org.samovar.engine.step.ScriptMistake;
import org.samovar.engine.step.Scripted;
import org.samovar.engine.step.VariableFinder;
import org.samovar.ide.Flows;
import org.samovar.ide.Ide;
import org.samovar.model.Node;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Settings;

/** What a step or entry that holds code tells its editors. It is a copy, so any thread may ask it. */
public record Coding(Scripted logic, Schema input, boolean inputCertain, Map<String, String> variables) {
    /** Empty for any other kind of node, and while a setting is wrong. */
    public static Optional<Coding> of(Node node, Inspection known, Map<String, String> variables) {
        if (!holdsCode(node)) {
            return Optional.empty();
        }
        boolean inputCertain = Flows.hops(Flows.flowOf(node)).stream()
                .filter(hop -> Flows.to(hop) == node)
                .allMatch(hop -> Flows.isEnabled(hop)
                        && known.fieldsOf(Flows.from(hop).getName()).certain());
        try {
            return Optional.of(new Coding(
                    (Scripted) Settings.bind(node.getSettings(), typeOf(node), text -> text),
                    known.fieldsOf(node.getName()).input(),
                    inputCertain,
                    variables));
        } catch (SetupException _) {
            return Optional.empty();
        }
    }

    public static boolean holdsCode(Node node) {
        return node.eContainer() != null && node.getSettings() != null && Scripted.class.isAssignableFrom(typeOf(node));
    }

    private static Class<? extends Record> typeOf(Node node) {
        return Declaration.of(node.getSettings().eClass()).type();
    }

    /** A mistake elsewhere in the step, which keeps this code from being checked, is left to the step's problems. */
    public Optional<ScriptMistake> mistakeIn(String typed, Property property, int position) {
        boolean expands = property.setting().filter(Setting::isExpanded).isPresent();
        String code = expands ? new Variables(variables).expand(typed) : typed;
        if (code.isBlank() || expands && code.contains("${")) {
            return Optional.empty();
        }
        try {
            logic.check(new Scripted.Draft(
                    code, position, Optional.of(input).filter(_ -> inputCertain), Ide.ENGINE.libraries()));
            return Optional.empty();
        } catch (SamovarException e) {
            return e instanceof ScriptMistake mistake ? Optional.of(mistake) : Optional.empty();
        }
    }

    /** Adds a row for each variable that the table lacks. One that is named as a field of the input replaces it. */
    public void addVariables(Grid grid) {
        int before = grid.size();
        FieldRows.addColumns(grid, ((VariableFinder) logic).findVariables(input));
        int replace = grid.find(property -> property.name().equals("replace"));
        for (int row = before; row < grid.size(); row++) {
            grid.set(row, replace, input.names().contains(grid.get(row, 0)) ? "Y" : "N");
        }
    }
}
