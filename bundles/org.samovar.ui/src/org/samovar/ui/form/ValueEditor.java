package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Property;
import org.samovar.ui.Ui;

/** The control for one value of a form. It writes only what the user changes. */
final class ValueEditor {
    private final EObject object;
    private final Property property;
    private final Surroundings around;
    private final List<Control> controls = new ArrayList<>();
    private final Consumer<String> display;
    private String shown;
    private CodeEditor code;

    /** Adds one child to the parent. */
    ValueEditor(Composite parent, Form.Value value, Surroundings around) {
        object = value.object();
        property = value.property();
        this.around = around;
        display = switch (property.kind()) {
            case FLAG -> checkBox(parent);
            case CHOICE -> choice(parent);
            case LINES -> lines(parent, around.commands(value));
            case TEXT, SECRET, NUMBER -> text(parent, around.commands(value));
        };
        control().setData(Form.Value.class.getName(), value);
        // A tip would come up over code wherever the pointer rests.
        control().setToolTipText(code == null ? Ui.plain(property.help()) : null);
        refresh();
    }

    Control control() {
        return controls.get(0);
    }

    /** The label is greyed with the control, and has its help. */
    void setLabel(Label label) {
        label.setToolTipText(Ui.plain(property.help()));
        controls.add(label);
        refresh();
    }

    void refresh() {
        String text = property.get(object);
        if (!text.equals(shown)) {
            shown = text;
            display.accept(text);
        }
        if (code != null) {
            code.refresh();
        }
        boolean applies = property.applies(object);
        controls.forEach(control -> control.setEnabled(applies));
    }

    private void write(String text) {
        if (text.equals(shown) || control().isDisposed()) {
            return;
        }
        Optional<String> objection = property.objection(object, text);
        if (objection.isPresent()) {
            display.accept(shown);
            Ui.later(
                    control().getShell(), () -> MessageDialog.openError(Ui.shell(), property.label(), objection.get()));
        } else {
            shown = text;
            around.change(message("form.change", property.label()), () -> property.set(object, text));
        }
    }

    private Consumer<String> checkBox(Composite parent) {
        Button box = new Button(parent, SWT.CHECK);
        box.setText(Ui.plain(property.label()));
        box.addListener(SWT.Selection, _ -> write(box.getSelection() ? "Y" : "N"));
        controls.add(box);
        return text -> box.setSelection(text.equals("Y"));
    }

    private Consumer<String> choice(Composite parent) {
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        combo.setItems(property.choices().toArray(String[]::new));
        combo.addListener(SWT.Selection, _ -> write(combo.getText()));
        // Scrolling a form must not change what passes under the pointer.
        combo.addListener(SWT.MouseWheel, event -> event.doit = false);
        controls.add(combo);
        return text -> {
            if (!text.isEmpty() && combo.indexOf(text) < 0) {
                combo.add(text);
            }
            combo.deselectAll();
            combo.select(combo.indexOf(text));
        };
    }

    private Consumer<String> lines(Composite parent, List<FormCommand> commands) {
        Composite column = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(column);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(column);
        if (around.coding().isPresent() && ScriptBox.isProgram(property.shownAs())) {
            code = new CodeEditor(column, new Form.Value(object, property), around, this::write);
            controls.add(code.box().text());
            return code.box()::show;
        }
        ScriptBox box = new ScriptBox(column, property.shownAs());
        new Completion(box.text(), property, around);
        Ui.onCommit(box.text(), () -> write(box.text().getText()));
        controls.add(box.text());
        commands.forEach(command -> controls.add(Ui.button(column, command.label(), command.work())));
        return box::show;
    }

    private Consumer<String> text(Composite parent, List<FormCommand> commands) {
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(4, 0).applyTo(row);
        boolean isNumber = property.kind() == Property.Kind.NUMBER;
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .applyTo(row);
        Text text = new Text(row, property.kind() == Property.Kind.SECRET ? SWT.BORDER | SWT.PASSWORD : SWT.BORDER);
        GridDataFactory.swtDefaults()
                .align(isNumber ? SWT.BEGINNING : SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(isNumber ? 140 : 60, SWT.DEFAULT)
                .applyTo(text);
        controls.add(text);
        Completion completion = new Completion(text, property, around);
        Runnable commit = () -> write(text.getText());
        completion.onAccept(commit);
        Ui.onCommit(text, commit);
        text.addListener(SWT.DefaultSelection, _ -> commit.run());
        if (property.namesFile()) {
            Button browse = new Button(row, SWT.PUSH);
            browse.setText(message("common.browse.ask"));
            browse.addListener(
                    SWT.Selection,
                    _ -> around.browse(property, text.getText()).ifPresent(chosen -> {
                        text.setText(chosen);
                        commit.run();
                    }));
            controls.add(browse);
        }
        commands.forEach(command -> controls.add(Ui.button(row, command.label(), command.work())));
        ((GridLayout) row.getLayout()).numColumns = row.getChildren().length;
        text.addListener(SWT.MouseUp, _ -> completion.showValues(""));
        return text::setText;
    }
}
