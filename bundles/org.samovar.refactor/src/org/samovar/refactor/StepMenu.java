package org.samovar.refactor;

import static org.samovar.refactor.Messages.message;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;

/** This bundle's part of the context menu of a step or job entry. */
public final class StepMenu extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        List<IAction> actions = new ArrayList<>();
        Editors.active()
                .ifPresent(editor -> editor.diagram().only(Node.class).ifPresent(node -> {
                    editor.editing().findingsOf(node).stream()
                            .flatMap(finding -> finding.remedy().stream())
                            .distinct()
                            .forEach(remedy -> actions.add(Ui.action(
                                    Ui.plain(Texts.remedy(remedy)),
                                    "edit",
                                    () -> QuickFixes.apply(editor.editing(), node.getName(), remedy))));
                    if (node instanceof Step step) {
                        actions.add(Ui.action(message("menu.lineage"), null, () -> LineageView.open(editor, step)));
                        actions.add(Ui.action(
                                message("menu.rename.ask"), null, () -> RenameDialog.open(editor.editing(), step, "")));
                    }
                }));
        return actions.stream().map(ActionContributionItem::new).toArray(IContributionItem[]::new);
    }
}
