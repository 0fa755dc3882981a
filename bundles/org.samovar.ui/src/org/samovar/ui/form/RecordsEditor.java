package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Forms;
import org.samovar.ui.Ui;

/** A list of records on the left, and the form of the selected one beside it. */
final class RecordsEditor {
    private final Form.Records records;
    private final org.eclipse.swt.widgets.List names;
    private final Composite detail;
    private final Button remove;
    private final Surroundings around;
    private EObject selected;
    private FormView form;

    /** Adds one child to the parent. */
    RecordsEditor(Composite parent, Form.Records records, Surroundings around) {
        this.records = records;
        this.around = around;
        Composite both = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(6, 6).applyTo(both);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(SWT.DEFAULT, 200)
                .applyTo(both);
        names = new org.eclipse.swt.widgets.List(both, SWT.BORDER | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(false, true)
                .hint(170, 100)
                .applyTo(names);
        names.addListener(SWT.Selection, _ -> {
            int index = names.getSelectionIndex();
            Ui.commitTyping();
            select(index);
        });
        detail = new Composite(both, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(detail);
        GridDataFactory.fillDefaults().span(1, 2).grab(true, true).applyTo(detail);
        GridDataFactory.fillDefaults().hint(82, SWT.DEFAULT).applyTo(Ui.button(both, message("common.new"), () -> {
            around.change(
                    message("form.add"),
                    () -> records.items().add(records.factory().get()));
            select(records.items().size() - 1);
        }));
        remove = Ui.button(
                both,
                message("common.remove"),
                () -> around.change(
                        message("common.remove"), () -> records.items().remove(selected)));
        GridDataFactory.fillDefaults().hint(82, SWT.DEFAULT).applyTo(remove);
        select(0);
    }

    void refresh() {
        if (records.items().contains(selected)) {
            list();
            form.refresh();
        } else {
            select(0);
        }
    }

    private void select(int index) {
        Stream.of(detail.getChildren()).forEach(Control::dispose);
        selected =
                index >= 0 && index < records.items().size() ? records.items().get(index) : null;
        form = selected == null ? null : new FormView(detail, Forms.ofRecord(selected), around);
        detail.layout();
        list();
    }

    private void list() {
        names.setItems(records.items().stream().map(Forms::titleOf).toArray(String[]::new));
        names.setSelection(records.items().indexOf(selected));
        remove.setEnabled(selected != null);
    }
}
