package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.samovar.core.value.Schema;
import org.samovar.ide.form.Coding;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Property;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** A script with all its helps: completion, a list of the names at hand, and its first mistake as it is typed. */
final class CodeEditor {
    private final Property property;
    private final IntSupplier position;
    private final Surroundings around;
    private final ScriptBox box;
    private final Tree names;
    private final CodeBar bar;
    private final Runnable commit;
    private Map<String, List<Suggestion>> listed = Map.of();
    private Optional<Schema> checkedWith = Optional.empty();

    /** Fills the parent, which has a grid layout. */
    CodeEditor(Composite parent, Form.Value value, Surroundings around, Consumer<String> write) {
        property = value.property();
        this.around = around;
        EObject owner = value.object();
        position = () -> owner.eContainer() != null
                        && owner.eContainer().eGet(owner.eContainingFeature()) instanceof List<?> list
                ? list.indexOf(owner)
                : 0;
        ((GridLayout) parent.getLayout()).numColumns = 2;
        box = new ScriptBox(parent, property.shownAs());
        new Completion(box.text(), property, around)
                .offer(() -> Suggestion.inCode(around.coding(), position.getAsInt()));
        names = new Tree(parent, SWT.BORDER | SWT.NO_SCROLL | SWT.V_SCROLL);
        names.addListener(SWT.MouseMove, event -> {
            TreeItem item = names.getItem(new Point(event.x, event.y));
            String tip = item != null && item.getData() instanceof Suggestion each
                    ? Ui.plain(each.text() + (each.isCall() ? "" : " ") + each.detail()) + "\n"
                            + message("form.insertHint")
                    : null;
            if (!Objects.equals(tip, names.getToolTipText())) {
                names.setToolTipText(tip);
            }
        });
        GridDataFactory.fillDefaults().hint(260, 60).applyTo(names);
        names.addListener(SWT.DefaultSelection, event -> insert((TreeItem) event.item));
        bar = new CodeBar(parent, around);
        bar.onClick(box::goToMistake);
        commit = () -> write.accept(box.text().getText());
        Ui.onCommit(box.text(), commit);
        box.text().addListener(SWT.Modify, _ -> check());
    }

    ScriptBox box() {
        return box;
    }

    /** Follows the fields that reach the step. */
    void refresh() {
        Optional<Coding> coding = around.coding();
        Map<String, List<Suggestion>> now = Suggestion.groupsInCode(coding, position.getAsInt());
        if (!now.equals(listed)) {
            listed = now;
            list();
        }
        if (!coding.map(Coding::input).equals(checkedWith)) {
            checkedWith = coding.map(Coding::input);
            check();
        }
    }

    private void list() {
        names.removeAll();
        listed.forEach((title, suggestions) -> {
            TreeItem group = new TreeItem(names, SWT.NONE);
            group.setText(title);
            group.setForeground(Tint.QUIET.color());
            for (Suggestion suggestion : suggestions) {
                TreeItem item = new TreeItem(group, SWT.NONE);
                item.setText(suggestion.text() + (suggestion.isCall() ? suggestion.detail() : ""));
                item.setData(suggestion);
            }
            group.setExpanded(listed.size() == 1 || !title.equals(Suggestion.GIVEN));
        });
    }

    private void insert(TreeItem item) {
        if (item != null && item.getData() instanceof Suggestion suggestion) {
            Point selection = box.text().getSelection();
            box.text().setFocus();
            new TextBox(box.text()).insert(selection.x, selection.y, suggestion);
        }
    }

    /** In a dialog, sound code counts at once, so that the step's problem goes as soon as it is mended. */
    private void check() {
        bar.check(box.text().getText(), property, position.getAsInt(), mistake -> {
            box.mark(mistake);
            if (mistake.isEmpty() && around.isTryingOut()) {
                commit.run();
            }
        });
    }
}
