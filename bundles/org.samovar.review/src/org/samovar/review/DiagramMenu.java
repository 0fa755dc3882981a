package org.samovar.review;

import static org.samovar.review.Messages.message;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.samovar.ide.run.RunSettings;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;

/** What a transformation's context menu offers of data tests. */
public final class DiagramMenu extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        List<IAction> actions = new ArrayList<>();
        Editors.active()
                .filter(editor -> editor.editing().flow() instanceof Transformation)
                .ifPresent(editor -> {
                    Editing editing = editor.editing();
                    editor.diagram()
                            .only(Step.class)
                            .ifPresent(step -> actions.add(Ui.action(
                                    message("plugin.pin.ask"),
                                    null,
                                    () -> Ui.attempt(
                                            message("pin.title"),
                                            () -> PinButton.pin(
                                                    editing,
                                                    step.getName(),
                                                    RunSettings.of(RunSettings.configurationOf(
                                                            editing.document().path())))))));
                    if (PinButton.isFile(editing.document())) {
                        actions.add(Ui.action(
                                message("plugin.runTests"),
                                null,
                                () -> DataTestsView.run(
                                        List.of(editing.document().path()))));
                    }
                });
        return actions.stream().map(ActionContributionItem::new).toArray(IContributionItem[]::new);
    }
}
