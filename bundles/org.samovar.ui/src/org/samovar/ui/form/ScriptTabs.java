package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Property;
import org.samovar.ide.form.ScriptList;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;

/** A step's scripts, a tab each. Beside the tabs stand the name and the role of the one that shows. */
final class ScriptTabs {
    private static final String CODE = ValueEditor.class.getName();

    private final ScriptList scripts;
    private final Surroundings around;
    private final CTabFolder tabs;
    private final Composite heading;
    private final List<ValueEditor> headingEditors = new ArrayList<>();
    private List<EObject> shown = List.of();

    /** Adds one child to the parent. */
    ScriptTabs(Composite parent, ScriptList scripts, Surroundings around) {
        this.scripts = scripts;
        this.around = around;
        tabs = LargeDialog.createTabs(parent);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(200, 220)
                .applyTo(tabs);
        heading = new Composite(tabs, SWT.NONE);
        tabs.addListener(SWT.Selection, _ -> {
            Ui.commitTyping();
            select(tabs.getSelectionIndex());
            focus();
        });
        rebuild(scripts.main());
    }

    void refresh() {
        if (!shown.equals(scripts.items())) {
            // The control whose event led here must outlive that event.
            Ui.later(tabs, () -> {
                if (!shown.equals(scripts.items())) {
                    rebuild(scripts.items().size() > shown.size() ? shown.size() : tabs.getSelectionIndex());
                }
            });
            return;
        }
        headingEditors.forEach(ValueEditor::refresh);
        for (int i = 0; i < shown.size(); i++) {
            tabs.getItem(i).setText(" " + Ui.plain(scripts.name().get(shown.get(i))) + " ");
            tabs.getItem(i).setToolTipText(scripts.role().get(shown.get(i)));
            if (tabs.getItem(i).getData(CODE) instanceof ValueEditor code) {
                code.refresh();
            }
        }
    }

    /** Puts the caret into the script that shows, below its opening comment if that is all it has. */
    void focus() {
        if (tabs.getSelection() != null && tabs.getSelection().getData(CODE) instanceof ValueEditor code) {
            StyledText text = (StyledText) code.control();
            if (text.getCaretOffset() == 0 && text.getText().lines().allMatch(line -> line.startsWith("//"))) {
                text.setCaretOffset(text.getCharCount());
            }
            text.setFocus();
        }
    }

    private void rebuild(int selected) {
        shown = List.copyOf(scripts.items());
        for (CTabItem tab : tabs.getItems()) {
            Control page = tab.getControl();
            tab.dispose();
            page.dispose();
        }
        shown.forEach(_ ->
                GridLayoutFactory.fillDefaults().extendedMargins(0, 0, 4, 0).applyTo(LargeDialog.addTab(tabs, "")));
        select(Math.min(selected, shown.size() - 1));
    }

    /** The index is -1 if there is no script. */
    private void select(int index) {
        Stream.of(heading.getChildren()).forEach(Control::dispose);
        headingEditors.clear();
        ToolBarManager tools = new ToolBarManager(SWT.FLAT);
        tools.add(Ui.action(message("form.addAScript"), "add", this::offerRoles));
        if (index >= 0) {
            EObject script = shown.get(index);
            tabs.setSelection(index);
            CTabItem tab = tabs.getItem(index);
            if (tab.getData(CODE) == null) {
                Composite page = (Composite) tab.getControl();
                tab.setData(CODE, new ValueEditor(page, new Form.Value(script, scripts.code()), around));
                page.layout();
            }
            for (Property property : List.of(scripts.name(), scripts.role())) {
                new Label(heading, SWT.NONE).setText(property.label());
                headingEditors.add(new ValueEditor(heading, new Form.Value(script, property), around));
            }
            GridDataFactory.swtDefaults()
                    .hint(140, SWT.DEFAULT)
                    .applyTo(headingEditors.get(0).control().getParent());
            tools.add(Ui.action(
                    message("form.removeThisScript"),
                    "remove",
                    () -> change(
                            message("form.removeScript"), () -> scripts.items().remove(script))));
        }
        tools.createControl(heading);
        GridLayoutFactory.fillDefaults()
                .numColumns(heading.getChildren().length)
                .spacing(8, 0)
                .applyTo(heading);
        tabs.setTabHeight(heading.computeSize(SWT.DEFAULT, SWT.DEFAULT).y + 2);
        tabs.setTopRight(heading, SWT.RIGHT);
        heading.layout();
        refresh();
    }

    private void offerRoles() {
        MenuManager roles = new MenuManager();
        scripts.rolesToAdd()
                .forEach(role -> roles.add(
                        Ui.action(role, null, () -> change(message("form.addScript"), () -> scripts.add(role)))));
        roles.createContextMenu(tabs).setVisible(true);
    }

    private void change(String label, Runnable edit) {
        Ui.commitTyping();
        around.change(label, edit);
        Ui.later(tabs, this::focus);
    }
}
