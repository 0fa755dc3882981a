package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.samovar.engine.step.ScriptMistake;
import org.samovar.engine.step.VariableFinder;
import org.samovar.ide.form.Coding;
import org.samovar.ide.form.Grid;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.model.settings.Declaration;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.run.PreviewOptions;

/** The buttons of a step that holds code. */
record CodeCommands(Editing editing, Node node, Surroundings around) {
    Optional<FormCommand> test() {
        return node instanceof Step step && Coding.holdsCode(node)
                ? Optional.of(new FormCommand(message("common.testScript"), () -> PreviewOptions.test(editing, step)))
                : Optional.empty();
    }

    List<FormCommand> above(Grid grid) {
        return Coding.holdsCode(node)
                        && VariableFinder.class.isAssignableFrom(
                                Declaration.of(node.getSettings().eClass()).type())
                ? List.of(new FormCommand(message("form.getVariables"), () -> getVariables(grid)))
                : List.of();
    }

    private void getVariables(Grid grid) {
        editing.freshFields(node);
        int before = grid.size();
        try {
            around.coding()
                    .ifPresent(coding ->
                            around.change(message("form.getVariables.undo"), () -> coding.addVariables(grid)));
            if (grid.size() == before) {
                MessageDialog.openInformation(Ui.shell(), message("form.getVariables"), message("form.noNewVariables"));
            }
        } catch (ScriptMistake e) {
            MessageDialog.openError(Ui.shell(), message("form.getVariables"), e.getMessage());
        }
    }
}
