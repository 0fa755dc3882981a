package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.samovar.ide.Flows;
import org.samovar.ide.HopKind;
import org.samovar.ide.edit.HopEdits;
import org.samovar.model.Hop;
import org.samovar.model.JobEntry;
import org.samovar.model.JobHop;
import org.samovar.model.Step;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;

/** The context menu's items for hops, and for the way that a step feeds its hops. */
record HopMenu(Editing editing, IMenuManager menu) {
    void fill(List<EObject> selected) {
        menu.add(new Separator());
        List<EObject> hops = Flows.hops(editing.flow()).stream()
                .filter(hop -> selected.contains(hop)
                        || selected.contains(Flows.from(hop)) && selected.contains(Flows.to(hop)))
                .toList();
        if (!hops.isEmpty()) {
            boolean enabled = hops.stream().allMatch(Flows::isEnabled);
            add(
                    hops.size() == 1 ? message("editor.enabled") : message("editor.hopsEnabled"),
                    enabled,
                    () -> hops.forEach(hop -> HopEdits.setEnabled(hop, !enabled)));
        }
        EObject only = selected.size() == 1 ? selected.get(0) : null;
        if (only instanceof JobHop hop && !Flows.hasNoResult(hop.getFrom())) {
            for (HopKind kind : List.of(HopKind.UNCONDITIONAL, HopKind.TRUE, HopKind.FALSE)) {
                add(kind.description(), HopKind.of(hop) == kind, () -> {
                    hop.setUnconditional(kind == HopKind.UNCONDITIONAL);
                    hop.setEvaluation(kind != HopKind.FALSE);
                });
            }
        } else if (only instanceof Hop hop) {
            boolean errors = HopKind.of(hop) == HopKind.ERROR;
            add(message("editor.carriesRejectedRows"), errors, () -> HopEdits.setCarriesErrors(hop, !errors));
            HopEdits.openRoles(hop.getFrom(), hop.getTo())
                    .forEach(role -> add(role.label(), false, () -> HopEdits.assign(role, hop)));
        } else if (only instanceof Step step) {
            add(message("editor.copyRows"), !step.isDistribute(), () -> step.setDistribute(!step.isDistribute()));
        } else if (only instanceof JobEntry entry) {
            add(message("editor.parallel"), entry.isParallel(), () -> entry.setParallel(!entry.isParallel()));
        }
    }

    private void add(String label, boolean checked, Runnable edit) {
        Action action = Ui.action(label, null, () -> editing.edit(label, edit));
        action.setChecked(checked);
        menu.add(action);
    }
}
