package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.samovar.engine.FlowFile;
import org.samovar.engine.RunOptions;
import org.samovar.engine.step.FieldFinder;
import org.samovar.engine.step.PathFinder;
import org.samovar.ide.Flows;
import org.samovar.ide.Ide;
import org.samovar.ide.form.FieldRows;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Grid;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;

/** The buttons of a step that can look into its source: Get Fields, and the choice of sheets or of a loop's path. */
record SourceCommands(Editing editing, Node node, Surroundings around) {
    /** A look at the source, off the UI thread. */
    @FunctionalInterface
    private interface Look<T> {
        T at(FlowFile snapshot, Step step, RunOptions options) throws IOException;
    }

    List<FormCommand> beside(Form.Value value) {
        return !value.property().refersTo(Refers.To.PART)
                ? List.of()
                : List.of(new FormCommand(
                        message("form.choose.ask"),
                        () -> choose(value.property().label(), false)
                                .forEach(part -> around.change(
                                        message("common.choose"),
                                        () -> value.property().set(value.object(), part)))));
    }

    List<FormCommand> above(Grid grid) {
        return grid.columns().isEmpty() || !grid.columns().get(0).refersTo(Refers.To.PART)
                ? List.of()
                : List.of(new FormCommand(message("form.chooseSheets.ask"), () -> {
                    List<String> sheets = choose(message("form.sheets"), true);
                    around.change(message("form.chooseSheets"), () -> FieldRows.addNames(grid, sheets));
                }));
    }

    Optional<Runnable> fieldGetter(Grid grid) {
        return FieldRows.definesFields(grid) && is(FieldFinder.class)
                ? Optional.of(() -> getFields(grid))
                : Optional.empty();
    }

    private void getFields(Grid grid) {
        look(message("form.getFields"), Ide.ENGINE::findFields)
                .filter(fields -> grid.size() == 0
                        || MessageDialog.openConfirm(
                                Ui.shell(), message("form.getFields"), message("form.replaceFields", fields.size())))
                .ifPresent(fields -> around.change(message("form.getFields.undo"), () -> {
                    FieldRows.define(grid, fields);
                    if (is(PathFinder.class)) {
                        FieldRows.moveNamesToPaths(grid);
                    }
                }));
    }

    private List<String> choose(String title, boolean several) {
        return look(title, Ide.ENGINE::findParts)
                .map(parts -> {
                    ElementListSelectionDialog dialog = new ElementListSelectionDialog(Ui.shell(), new LabelProvider());
                    dialog.setTitle(title);
                    dialog.setMessage(message("form.firstFile"));
                    dialog.setHelpAvailable(false);
                    dialog.setMultipleSelection(several);
                    dialog.setElements(parts.toArray());
                    return dialog.open() == ElementListSelectionDialog.OK
                            ? parts.stream()
                                    .filter(List.of(dialog.getResult())::contains)
                                    .toList()
                            : null;
                })
                .orElse(List.of());
    }

    private <T> Optional<T> look(String title, Look<T> look) {
        FlowFile snapshot = editing.document().snapshot();
        Step step = (Step) Flows.named(snapshot.model(), node.getName()).orElseThrow();
        return Ui.await(title, () -> look.at(snapshot, step, Ide.options(snapshot)));
    }

    private boolean is(Class<?> finder) {
        return finder.isAssignableFrom(
                Declaration.of(node.getSettings().eClass()).type());
    }
}
