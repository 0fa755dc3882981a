package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.samovar.core.value.Schema;
import org.samovar.ide.form.Conditions;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Property;
import org.samovar.ide.form.RightSide;
import org.samovar.ui.Ui;

/** Edits a condition as a line for each comparison, with groups indented. */
public final class ConditionEditor {
    private final Composite box;
    private final EObject root;
    private final Surroundings around;
    private final List<ValueEditor> editors = new ArrayList<>();
    private List<EObject> shape = List.of();

    /** Adds one child to the parent. */
    public ConditionEditor(Composite parent, EObject root, Surroundings outer) {
        this.root = root;
        around = new Watched(outer, this::refresh);
        box = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(box);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .span(((GridLayout) parent.getLayout()).numColumns, 1)
                .applyTo(box);
        rebuild();
    }

    public void refresh() {
        if (shape.equals(shapeOf(root))) {
            editors.forEach(ValueEditor::refresh);
        } else {
            // The control whose event led here must outlive that event.
            Ui.later(box, this::rebuild);
        }
    }

    private static List<EObject> shapeOf(EObject condition) {
        List<EObject> shape = new ArrayList<>(List.of(condition));
        Conditions.partsOf(condition).forEach(part -> shape.addAll(shapeOf(part)));
        return shape;
    }

    private void rebuild() {
        shape = shapeOf(root);
        editors.clear();
        Stream.of(box.getChildren()).forEach(Control::dispose);
        add(root, 0);
        WidgetFactory.button(SWT.PUSH)
                .text(message("form.addCondition"))
                .onSelect(_ -> change(message("form.addCondition.undo"), () -> Conditions.addTo(root)))
                .create(box);
        box.requestLayout();
        for (Composite parent = box; parent != null; parent = parent.getParent()) {
            if (parent instanceof ScrolledComposite) {
                parent.notifyListeners(SWT.Resize, new Event());
            }
        }
    }

    private void add(EObject condition, int depth) {
        List<EObject> parts = Conditions.partsOf(condition);
        Composite line = new Composite(box, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .indent(Math.max(0, depth - 1) * 96, 0)
                .applyTo(line);
        if (condition != root) {
            Control junction = add(line, condition, Conditions.property(condition, "operator"), "");
            junction.setVisible(Conditions.partsOf(condition.eContainer()).indexOf(condition) > 0);
        }
        ((Button) add(line, condition, Conditions.property(condition, "negated"), ""))
                .setText(parts.isEmpty() ? message("form.not") : message("form.notAll"));
        if (parts.isEmpty()) {
            add(line, condition, Conditions.property(condition, "leftField"), message("common.field"));
            add(line, condition, Conditions.property(condition, "function"), "");
            add(line, condition, new RightSide(RightSide.Part.VALUE, around::input), message("common.value"));
            add(line, condition, new RightSide(RightSide.Part.TYPE, around::input), "");
            add(line, condition, new RightSide(RightSide.Part.FIELD, around::input), message("form.orField"));
        }
        if (condition != root) {
            ToolBarManager tools = new ToolBarManager(SWT.FLAT);
            tools.add(Ui.action(
                    parts.isEmpty() ? message("form.makeGroup") : message("form.addToGroup"),
                    "add",
                    () -> change(message("form.addCondition.undo"), () -> Conditions.addTo(condition))));
            tools.add(Ui.action(
                    message("common.remove"),
                    "remove",
                    () -> change(message("form.removeCondition"), () -> Conditions.remove(condition))));
            tools.createControl(line);
        }
        GridLayoutFactory.fillDefaults().numColumns(line.getChildren().length).applyTo(line);
        parts.forEach(part -> add(part, depth + 1));
    }

    private Control add(Composite line, EObject condition, Property property, String hint) {
        ValueEditor editor = new ValueEditor(line, new Form.Value(condition, property), around);
        editors.add(editor);
        if (editor.control() instanceof Text text) {
            text.setMessage(hint);
        }
        return editor.control();
    }

    private void change(String label, Runnable edit) {
        Ui.commitTyping();
        around.change(label, edit);
    }

    /** Surroundings that tell of each change. */
    private record Watched(Surroundings outer, Runnable listener) implements Surroundings {
        @Override
        public void change(String label, Runnable edit) {
            outer.change(label, edit);
            listener.run();
        }

        @Override
        public Map<String, String> variables() {
            return outer.variables();
        }

        @Override
        public Schema input() {
            return outer.input();
        }
    }
}
